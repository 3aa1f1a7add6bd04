/** What a face is composed of, and the choices for each part. The first is what a face has if it does not say. */
export const FACE_PARTS = {
  head: ['oval', 'round', 'square', 'long', 'heart', 'gaunt'],
  skin: ['tan', 'pale', 'fair', 'ruddy', 'golden', 'olive', 'brown', 'dark', 'ashen', 'green'],
  age: ['adult', 'young', 'old'],
  hair: [
    'short',
    'none',
    'sides',
    'parted',
    'quiff',
    'messy',
    'wild',
    'flat-top',
    'afro',
    'bob',
    'waves',
    'bun',
    'ponytail',
    'braids',
    'long',
    'wig',
  ],
  hairColour: ['brown', 'black', 'auburn', 'ginger', 'blond', 'platinum', 'grey', 'white', 'violet'],
  hat: [
    'none',
    'beret',
    'beanie',
    'flat-cap',
    'cap',
    'bucket',
    'headphones',
    'cloche',
    'slouch',
    'captain',
    'pointed',
    'mirror',
    'hood',
    'headscarf',
    'turban',
  ],
  eyes: ['calm', 'sly', 'wide', 'stern', 'worried', 'wink', 'lashes', 'upward', 'wild', 'bulging', 'glowing'],
  glasses: ['none', 'round', 'square', 'dark', 'blank', 'monocle'],
  nose: ['straight', 'button', 'broad', 'hooked', 'bulb', 'flat'],
  mouth: ['smile', 'smirk', 'grin', 'shout', 'flat', 'frown', 'nervous', 'lipstick', 'pursed', 'fangs', 'cackle'],
  beard: ['none', 'stubble', 'pencil', 'handlebar', 'walrus', 'goatee', 'chinstrap', 'full', 'long'],
  detail: ['none', 'freckles', 'blush', 'mole', 'plaster', 'scar', 'hoops', 'shadows'],
  collar: [
    'shirt',
    'roll-neck',
    'tie',
    'bow-tie',
    'dungarees',
    'hoodie',
    'stripes',
    'scarf',
    'jacket',
    'hi-vis',
    'jumper',
    'fur',
    'pearls',
    'uniform',
    'lab-coat',
    'shawl',
    'ruffles',
    'robe',
  ],
  prop: [
    'none',
    'lens',
    'apple',
    'camera',
    'boom',
    'script',
    'bulb',
    'stopwatch',
    'dynamite',
    'film',
    'megaphone',
    'coffee',
    'brush',
    'cocktail',
    'magnifier',
    'mask',
    'pitchfork',
    'pipe',
    'syringe',
    'palette',
    'set-square',
    'candle',
    'ankh',
  ],
} as const;

export type FacePart = keyof typeof FACE_PARTS;
export type Choice<Part extends FacePart> = (typeof FACE_PARTS)[Part][number];
export type WholeFace = { readonly [Part in FacePart]: Choice<Part> };
export type ComposedFace = Partial<WholeFace>;

export const FACE_PART_NAMES = Object.keys(FACE_PARTS) as readonly FacePart[];

export function wholeFace(face: ComposedFace): WholeFace {
  return Object.fromEntries(
    FACE_PART_NAMES.map((part) => [part, choiceFor(part, face[part]) ?? FACE_PARTS[part][0]]),
  ) as WholeFace;
}

/** The value, if it is one of a part's choices. */
export function choiceFor(part: FacePart, value: unknown): string | undefined {
  return FACE_PARTS[part].find((choice) => choice === value);
}
