import { deflateSync } from 'node:zlib';
import { beforeAll, describe, expect, it } from 'vitest';
import { INSTALLED_SUPPLIES } from '../../src/cli/print-supplies.js';
import { orThrow } from '../../src/core/refusal.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { checkEdition } from '../../src/edition/check/check.js';
import { deckOf, type Edition } from '../../src/edition/edition.js';
import { POWERS } from '../../src/games/cthluedo/rules/types.js';
import { rulesText } from '../../src/games/registries/rules-text.js';
import { english } from '../../src/i18n/format.js';
import { makeKit } from '../../src/print/kit.js';
import type { KitOptions } from '../../src/print/options.js';
import { type PdfPage, readPdf } from '../support/pdf.js';

const USUAL: KitOptions = { paper: 'a4', inkSaver: false, backs: false, poster: false };
const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==';

async function print(edition: Edition, options: Partial<KitOptions> = {}) {
  const kit = orThrow(await makeKit(edition, { ...USUAL, ...options }, INSTALLED_SUPPLIES));
  return { ...kit, sides: await readPdf(kit.pdf) };
}

type Printed = Awaited<ReturnType<typeof print>>;

const squashed = (text: string) => text.normalize('NFC').replace(/\s/g, '');
const isCardFront = (page: PdfPage) => page.text.includes('Cut from cross to cross');

/** The places where poker cards would lie, two by four in the middle of a sheet, each with the text found there. */
function cardsOn({ width, height, lines }: PdfPage) {
  const places = Array.from({ length: 8 }, (_, index) => ({
    x: width / 2 + ((index % 2) - 0.5) * 88,
    y: height / 2 + (Math.floor(index / 2) - 1.5) * 63,
  }));
  return places
    .map((place) => ({
      ...place,
      lines: lines.filter(({ middle }) => Math.abs(middle.x - place.x) < 44 && Math.abs(middle.y - place.y) < 31.5),
    }))
    .filter((card) => card.lines.length > 0);
}

/** The heading and the name of every card in a kit. */
function facesIn({ sides }: Printed, names: readonly string[]) {
  return sides
    .filter(isCardFront)
    .flatMap(cardsOn)
    .map(({ lines: [heading, ...rest] }) => {
      const words = squashed(rest.map((line) => line.text).join(''));
      return `${heading?.text}: ${names.find((name) => words.startsWith(squashed(name)))}`;
    });
}

const inPack = (pack: string, names: readonly string[]) => names.map((name) => `${pack}: ${name}`);
const clou = deckOf(BUILT_IN.clou);
const cthluedo = deckOf(BUILT_IN.cthluedo);

describe.each([
  {
    game: 'clou',
    paper: 'a4',
    size: [210, 297],
    cards: [...inPack('Suspect', clou.suspects), ...inPack('Weapon', clou.weapons), ...inPack('Room', clou.rooms)],
    parts: ['Pieces and weapon tokens', 'Solution envelope', 'Notebook sheets'],
  },
  {
    game: 'cthluedo',
    paper: 'letter',
    size: [215.9, 279.4],
    cards: [
      ...inPack('Who', cthluedo.suspects),
      ...inPack('How', cthluedo.weapons),
      ...inPack('Where', cthluedo.rooms),
      ...inPack('Weapon', cthluedo.weapons),
      ...inPack('Power', POWERS),
      ...inPack('Spare', cthluedo.suspects),
    ],
    parts: ['Pieces', 'Places for the piles', 'Round track', 'Powers reference', 'Notebook sheets'],
  },
] as const)('the $game kit on $paper, with backs', ({ game, paper, size, cards, parts }) => {
  const edition = BUILT_IN[game];
  let kit: Printed;
  let fronts: { front: PdfPage; back: PdfPage; number: number }[];
  beforeAll(async () => {
    kit = await print(edition, { paper, backs: true });
    fronts = kit.sides.flatMap((front, index) =>
      isCardFront(front) ? { front, back: kit.sides[index + 1], number: index + 1 } : [],
    );
  });

  it("has every page at the paper's size, and only embedded fonts", () => {
    expect(
      new Set(kit.sides.map(({ width, height }) => [width, height].map((side) => side.toFixed(1)).join())),
    ).toEqual(new Set([size.map((side) => side.toFixed(1)).join()]));
    const source = Buffer.from(kit.pdf).toString('latin1');
    expect(source.match(/\/FontFile2/g)).toHaveLength(4);
    expect(source.match(/\/Subtype \/(Type0|Type1|TrueType)\b/g)).toHaveLength(4);
    expect(kit.warnings).toEqual([]);
  });

  it('has every card once in its pack', () => {
    expect(facesIn(kit, [...Object.values(deckOf(edition)).flat(), ...POWERS])).toEqual(cards);
  });

  it('marks the cuts for cards of 63 by 88 mm', async () => {
    const marks = (await fronts[0].front.drawing()).boxes.at(-1);
    // Two cards by four, and the 2 mm arms of the outer crosses.
    expect(marks && marks.right - marks.left).toBeCloseTo(2 * 88 + 4, 1);
    expect(marks && marks.bottom - marks.top).toBeCloseTo(4 * 63 + 4, 1);
    expect(marks && marks.left + marks.right).toBeCloseTo(size[0], 1);
  });

  it("puts the pack's back behind each card, the same way up, when a sheet is turned over", () => {
    for (const { front, back, number } of fronts) {
      expect(number % 2).toBe(1);
      expect(cardsOn(back)).toHaveLength(cardsOn(front).length);
      for (const card of cardsOn(front)) {
        const behind = cardsOn(back).find(({ x, y }) => Math.hypot(size[0] - x - card.x, y - card.y) < 0.1);
        const pack = card.lines[0].text.replace('Spare', 'Who');
        expect(behind?.lines.map((line) => line.text)).toEqual(game === 'clou' ? ['Clou'] : ['Cthluedo', pack]);
        expect(behind?.lines[0].middle.y).toBeCloseTo(card.y, 0);
        expect(behind?.lines[0].upwards).toBe(!card.lines[0].upwards);
      }
    }
  });

  it('lets the backs drift by 3 mm', async () => {
    const { boxes } = await fronts[0].back.drawing();
    const [ground] = boxes;
    expect(ground.left).toBeLessThanOrEqual(size[0] / 2 - 88 - 3);
    expect(ground.bottom).toBeGreaterThanOrEqual(size[1] / 2 + 126 + 3);
    const panels = boxes.filter(
      (box) => Math.abs(box.right - box.left - 76) < 0.1 && Math.abs(box.bottom - box.top - 51) < 0.1,
    );
    const middles = panels.map((box) =>
      [(box.left + box.right) / 2, (box.top + box.bottom) / 2].map((at) => at.toFixed(1)).join(),
    );
    expect(new Set(middles).size).toBe(8);
  });

  it('leaves the other side of everything else that is cut out blank', () => {
    const tiles = kit.sides.flatMap((page, index) => (/^Sheet \d+ of/.test(page.text) ? index : []));
    expect(tiles.length).toBeGreaterThanOrEqual(4);
    for (const index of tiles)
      expect([index % 2, kit.sides[index + 1].text]).toEqual([0, expect.stringContaining('blank')]);
  });

  it('has squares of at least 16 mm', () => {
    const tile = kit.sides.find((page) => page.text.startsWith('Sheet 1 of'));
    const [b, c] = ['B', 'C'].map((letter) => tile?.lines.find((line) => line.text === letter)?.middle.x ?? Number.NaN);
    expect(c - b).toBeGreaterThan(15.95);
  });

  it('has all its parts, the whole of the rules, and the credits', () => {
    for (const part of parts)
      expect(
        kit.sides.some((page) => page.text.startsWith(part)),
        part,
      ).toBe(true);
    const everything = squashed(kit.sides.map((page) => page.text).join(''));
    const { sections, credit } = rulesText(edition);
    for (const words of [...sections.flatMap(({ items }) => items.map((item) => item.text)), credit, 'CC BY 3.0']) {
      expect(everything.includes(squashed(english(words))), english(words)).toBe(true);
    }
  });
});

it('makes a poster of the board alone, with squares of 20 mm', async () => {
  const { sides } = await print(BUILT_IN.clou, { poster: true, inkSaver: true });
  expect(sides).toHaveLength(1);
  expect(sides[0].width).toBeCloseTo(22 * 20 + 26 + 20, 1);
  for (const room of clou.rooms) expect(sides[0].text).toContain(room);
});

describe('an edition of awkward names', () => {
  const suspects = [
    'Łukasz Żółć-Wiśniewski',
    'Nguyễn Thị Phương Thảo',
    'Αλέξανδρος ΠΑΠΑΔΟΠΟΥΛΟΣ',
    'Жанна Щербакова',
    'Ƙande Ǩ Ӑ',
    'W'.repeat(60),
    'Maximiliana Wolfeschlegelsteinhausenbergerdorff-Montgomery',
    '<b>(\\)</b>',
  ];
  const cast = {
    weapons: [{ name: 'Photo', picture: DOT }, 'Rope', 'ক Axe'],
    rooms: ['Hall', 'Roof', 'Attic', 'Yard'],
  };
  const edition = orThrow(checkEdition({ format: 1, game: 'clou', title: 'Names', suspects, ...cast }));
  let kit: Printed;
  beforeAll(async () => {
    kit = await print(edition);
  });

  it('prints each as text, whole, and inside its card', () => {
    expect(facesIn(kit, suspects).slice(0, 8)).toEqual(inPack('Suspect', suspects));
    for (const card of kit.sides.filter(isCardFront).flatMap(cardsOn)) {
      const reach = card.lines.flatMap(({ start, end }) => [start, end]).map(({ y }) => Math.abs(y - card.y));
      expect(Math.max(...reach)).toBeLessThan(31.5 - 3);
    }
  });

  it('reports a letter that no font has, and draws no box for it', () => {
    expect(kit.warnings.map((warning) => english(warning))).toEqual([
      expect.stringMatching(/^The name "ক Axe" has ক \(U\+0995\)/),
    ]);
    expect(kit.sides.map((page) => page.text).join()).not.toMatch(/[ক\0\ufffd]/);
  });

  it("does not credit its cast to the original's makers", () => {
    expect(kit.sides[0].text).toContain('Clou is a game by OHD Studios. This edition has a cast of its own.');
    expect(kit.sides[0].text).not.toContain('Otto Iris');
  });

  it('prints a photo, and no backs unless asked', async () => {
    const sheets = kit.sides.filter(isCardFront);
    expect((await sheets[1].drawing()).pictures).toBe(1);
    expect(kit.sides.indexOf(sheets[1])).toBe(kit.sides.indexOf(sheets[0]) + 1);
  });

  it.each([
    ['is damaged inside', DOT.replace('R42mP8z8Dw', 'AAAAAAAAAA')],
    ['names a file', 'package.json'],
    ['unpacks to far more than its size', swollen(DOT)],
  ])('refuses a picture that %s', async (_, picture) => {
    const rooms = edition.rooms.map((room) => (room.name === 'Roof' ? { ...room, picture } : room));
    const kit = await makeKit({ ...edition, rooms }, USUAL, INSTALLED_SUPPLIES);
    expect(kit).toMatchObject({ ok: false, refusal: { message: expect.stringContaining('picture of "Roof"') } });
  });
});

/** The same PNG, with a megabyte of zeros for its pixels. */
function swollen(uri: string) {
  const png = Buffer.from(uri.split(',')[1], 'base64');
  const pixels = deflateSync(Buffer.alloc(2 ** 20));
  const length = Buffer.alloc(4);
  length.writeUInt32BE(pixels.length);
  const parts = [
    png.subarray(0, png.indexOf('IDAT') - 4),
    length,
    Buffer.from('IDAT'),
    pixels,
    Buffer.alloc(4),
    png.subarray(-12),
  ];
  return `data:image/png;base64,${Buffer.concat(parts).toString('base64')}`;
}
