import { at } from '../../core/lists.js';
import { type Choice, FACE_PARTS, type FacePart, type WholeFace } from '../../edition/looks/face.js';

/** These are for a maker to choose on purpose: the face may be a colleague's. */
const NEVER_DEALT: readonly string[] = [
  'ashen',
  'green',
  'bulging',
  'glowing',
  'fangs',
  'cackle',
  'blank',
  'hooked',
  'wig',
  'hood',
  'pointed',
  'headscarf',
  'turban',
];

/** A face by chance, with few enough extras to look like somebody. `random` gives numbers from 0 up to 1. */
export function shuffledFace(random: () => number): WholeFace {
  const pick = <Part extends FacePart>(part: Part, chance = 1, unwanted: readonly string[] = []): Choice<Part> => {
    const all: readonly Choice<Part>[] = FACE_PARTS[part];
    const choices = all.filter((choice) => !NEVER_DEALT.includes(choice) && !unwanted.includes(choice));
    return at(choices, random() < chance ? Math.floor(random() * choices.length) : 0);
  };
  const age = pick('age');
  const hair = pick('hair', 1, age === 'young' ? ['none', 'sides'] : []);
  const isLong = ['bob', 'waves', 'bun', 'ponytail', 'braids', 'long'].includes(hair);
  const beard = pick('beard', isLong || age === 'young' ? 0 : 0.6);
  const greys = ['grey', 'white'];
  return {
    head: pick('head'),
    skin: pick('skin'),
    age,
    hair,
    hairColour: pick(
      'hairColour',
      1,
      age === 'old' ? FACE_PARTS.hairColour.filter((colour) => !greys.includes(colour)) : greys,
    ),
    hat: pick('hat', 0.35),
    eyes: pick('eyes', 1, ['wild']),
    glasses: pick('glasses', 0.35),
    nose: pick('nose', 1, ['flat']),
    mouth: pick('mouth', 1, isLong ? [] : ['lipstick', 'pursed']),
    beard,
    detail: pick('detail', 0.5),
    collar: pick('collar'),
    prop: pick('prop'),
  };
}
