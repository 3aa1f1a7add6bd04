import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { orThrow } from '../../core/refusal.js';
import { BUILT_IN } from '../../edition/built-in.js';
import { checkEdition } from '../../edition/check/check.js';
import type { Card } from '../../edition/edition.js';
import { FACE_PART_NAMES, FACE_PARTS, wholeFace } from '../../edition/looks/face.js';
import { ART } from '../../games/registries/art.js';
import { english } from '../../i18n/format.js';
import { VERBATIM } from '../../i18n/message.js';
import { choiceName } from '../../web/ui/art/composer-words.js';
import { drawCardFace, drawPortrait, packOf } from '../card.js';
import { flavourOf, storyOf } from '../card-words.js';
import { noise } from '../outlines.js';
import { drawPiece } from '../pieces.js';
import type { Shape } from '../shapes.js';
import { svgMarkup } from '../svg.js';
import { drawFigure } from './figure.js';
import { sitterOf } from './portrait.js';
import { shuffledFace } from './shuffle.js';
import { POSTER } from './tones.js';

const markupOf = (shapes: Shape[]) => svgMarkup(shapes, () => '');
const flat = (shapes: readonly Shape[]): Shape[] =>
  shapes.flatMap((shape) => (shape.kind === 'group' ? flat(shape.shapes) : shape));
const EVERYONE = Object.values(BUILT_IN).flatMap(({ suspects }) => suspects);
const OTTO = BUILT_IN.clou.suspects[0] as Card;

function greyPiece(card: Card) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32" viewBox="-50 -50 100 100">${markupOf(drawPiece(card))}</svg>`;
  return sharp(Buffer.from(svg)).flatten().greyscale().raw().toBuffer();
}

/** Of the 1,024 pixels, those that are at least a fifth of the way from black to white apart. */
const unlike = (one: Buffer, other: Buffer) =>
  one.filter((grey, pixel) => Math.abs(grey - (other[pixel] ?? 0)) > 51).length;

it('tells all 22 apart at 32 px in greyscale, even with one colour and no emblem', async () => {
  const bare = EVERYONE.map((card) => ({ ...card, colour: '#808080', face: sitterOf(card)?.face }));
  expect(bare.filter(({ face }) => face)).toHaveLength(22);
  for (const [cards, least] of [
    [EVERYONE, 100],
    [bare, 50],
  ] as const) {
    const pieces = await Promise.all(cards.map(greyPiece));
    const pairs = pieces.flatMap((one, first) =>
      pieces
        .slice(0, first)
        .map((other, second) => ({ names: [cards[first]?.name, cards[second]?.name], pixels: unlike(one, other) })),
    );
    expect(pairs.filter(({ pixels }) => pixels < least)).toEqual([]);
  }
  // The measure does not pass just anything: a change of mouth is not enough.
  const twins = await Promise.all(
    (['smile', 'shout'] as const).map((mouth) => greyPiece({ ...OTTO, face: { mouth } })),
  );
  expect(unlike(...(twins as [Buffer, Buffer]))).toBeLessThan(20);
});

describe.each(Object.values(BUILT_IN))('$title', ({ game, suspects, weapons, rooms }) => {
  const art = ART[game];

  it('keeps each emblem beside the face, and each piece within 60 shapes', () => {
    for (const card of suspects) {
      for (const shapes of [drawPiece(card), drawPortrait(art, card), drawPortrait(art, card, true)]) {
        expect(flat(shapes).filter((shape) => shape.kind === 'icon')).toMatchObject([{ name: card.icon }]);
      }
      expect(flat(drawPiece(card)).length, card.name).toBeLessThanOrEqual(60);
    }
  });

  it('has a message for every line of flavour, and a story and a motive for every suspect', () => {
    for (const card of [...suspects, ...weapons, ...rooms])
      expect(flavourOf(art, card)?.code, card.name).toMatch(`${game}Flavour.`);
    const lines = suspects.flatMap((card) => Object.values(storyOf(art, card) ?? {}).map((line) => english(line)));
    expect(new Set(lines).size).toBe(2 * suspects.length);
  });

  it('prints faces in black, white and grey when saving ink', () => {
    const markup = markupOf(
      suspects.flatMap((card) => drawCardFace(art, packOf(art, 'suspect'), card, { inkSaver: true })),
    );
    expect([...new Set(markup.match(/#[0-9a-f]{6}/g))].filter((colour) => !/#(..)\1\1/.test(colour))).toEqual([]);
  });
});

it("leaves a namesake in an own edition their emblem and their maker's words", () => {
  const suspects = [{ name: 'Otto Iris', text: 'In {accounts}.' }, { name: 'constructor', text: 'Builds.' }, 'Wen'];
  const edition = orThrow(
    checkEdition({ format: 1, game: 'clou', title: 'Ours', suspects, weapons: [...'abc'], rooms: [...'defg'] }),
  );
  for (const card of edition.suspects)
    expect([sitterOf(card), storyOf(ART.clou, card)]).toEqual([undefined, undefined]);
  expect(edition.suspects.map((card) => flavourOf(ART.clou, card))).toEqual([
    { code: VERBATIM, values: { value: 'In {accounts}.' } },
    { code: VERBATIM, values: { value: 'Builds.' } },
    undefined,
  ]);
});

it('puts a photo before a composed face, and that before a built-in one', () => {
  const face = { hat: 'turban' } as const;
  expect(sitterOf({ ...OTTO, face })?.face).toEqual(face);
  expect(sitterOf({ ...OTTO, face, picture: 'data:image/png;base64,' })).toBeUndefined();
});

it.each(FACE_PART_NAMES)('draws and names every choice of %s differently', (part) => {
  const choices = FACE_PARTS[part];
  const drawings = choices.map((choice) =>
    markupOf(drawFigure({ face: { [part]: choice }, colour: '#a33', style: POSTER })),
  );
  expect(drawings.join()).not.toMatch(/NaN|undefined/);
  expect(new Set(drawings).size).toBe(choices.length);
  expect(new Set(choices.map((choice) => english(choiceName(part, choice)))).size).toBe(choices.length);
});

it('shuffles whole faces that differ, and deals nobody fangs or green skin', () => {
  let draws = 0;
  const faces = Array.from({ length: 200 }, () => shuffledFace(() => noise(draws++)));
  expect(faces.map(wholeFace)).toEqual(faces);
  expect(new Set(faces.map((face) => JSON.stringify(face))).size).toBe(200);
  expect(JSON.stringify(faces)).not.toMatch(/fangs|green/);
});
