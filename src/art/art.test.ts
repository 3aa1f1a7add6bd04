import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { orThrow } from '../core/refusal.js';
import { BUILT_IN } from '../edition/built-in.js';
import { checkEdition } from '../edition/check/check.js';
import type { Edition } from '../edition/edition.js';
import { ART } from '../games/registries/art.js';
import { drawBoard } from './board/board.js';
import { doorways } from './board/walls.js';
import { drawCardFace, type Pack, packOf } from './card.js';
import { inkOn, luminance } from './colour.js';
import type { GameArt } from './game-art.js';
import { boardGeometry, outlineOf, within } from './geometry.js';
import { UNKNOWN_ICON } from './icons.js';
import { estimateWidth, fitted } from './lettering.js';
import { boxAround, icon, ORIGIN, overlap } from './shapes.js';
import { slotsIn } from './slots.js';
import { svgMarkup } from './svg.js';
import { themeOf } from './theme.js';

const noIcons = () => undefined;
const named = (prefix: string, count: number) => Array.from({ length: count }, (_, index) => `${prefix} ${index}`);

function edition(game: string, rooms: number, extra = {}) {
  const cast = { suspects: named('Suspect', 3), weapons: named('Weapon', rooms), rooms: named('Room', rooms) };
  return orThrow(checkEdition({ format: 1, game, title: 'Test', ...cast, ...extra }));
}

const EDITIONS: [string, Edition][] = [
  ['Clou', BUILT_IN.clou],
  ['Cthluedo', BUILT_IN.cthluedo],
  ['a generated board of 4 rooms', edition('cthluedo', 4)],
  ['a generated board of 12 rooms', edition('clou', 12)],
  ['a tiny board', edition('cthluedo', 4, { board: 'AA...BB\nAAa.bBB\n...*...\nCCc.dDD\nCC...DD' })],
];

describe.each(EDITIONS)('%s', (_, edition) => {
  const art = ART[edition.game];
  const { board, rooms, centre } = boardGeometry(edition);

  it.each([1, 8, 20, 44])('has places for %i pieces in every room, apart and clear of the label', (count) => {
    for (const area of [...rooms, centre]) {
      const boxes = slotsIn(area, count).map((slot) => boxAround(slot, slot.size));
      const inside = within(area.cells);
      expect(boxes).toHaveLength(count);
      expect(boxes.filter((box) => !inside(box.x, box.y) || !inside(box.x + box.width, box.y + box.height))).toEqual(
        [],
      );
      expect(boxes.filter((box) => overlap(box, area.label))).toEqual([]);
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
    }
  });

  it('shows every door, and names every room', () => {
    expect(rooms.map((_, room) => doorways(board, room).length)).toEqual(board.doors.map((doors) => doors.length));
    const words = svgMarkup(drawBoard(art, edition), noIcons)
      .replace(/(<[^>]*>)+/g, ' ')
      .replaceAll('&#39;', "'");
    for (const { name } of edition.rooms) expect(words).toContain(name);
  });

  it('uses only black, white and grey when saving ink', () => {
    const { rooms, title } = edition;
    const cards = rooms.flatMap((card) => drawCardFace(art, packOf(art, 'weapon'), card, { inkSaver: true }));
    const markup = svgMarkup(
      [
        ...drawBoard(art, edition, true),
        ...cards,
        ...art.cards.back(title, packOf(art, 'suspect'), themeOf(art.palette, true)),
      ],
      noIcons,
    );
    expect([...new Set(markup.match(/#[0-9a-f]{6}/g))].filter((colour) => !/#(..)\1\1/.test(colour))).toEqual([]);
  });
});

it('draws any map, however faulty, as the editor must while it is being painted', () => {
  const row = fc.string({ unit: fc.constantFrom(...'AAABCZab..#*?'), maxLength: 9 });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 9 }), fc.constantFrom(BUILT_IN.clou, BUILT_IN.cthluedo), (rows, base) => {
      const faulty = { ...base, board: rows.join('\n') };
      expect(svgMarkup(drawBoard(ART[base.game], faulty), noIcons)).not.toMatch(/NaN|Infinity|undefined/);
      for (const area of boardGeometry(faulty).rooms) expect(slotsIn(area, 3)).toHaveLength(3);
    }),
    fuzzRuns(30),
  );
});

it('outlines a room with a courtyard as two loops', () => {
  const ring = [0, 40, 80]
    .flatMap((x) => [0, 40, 80].map((y) => ({ x, y })))
    .filter(({ x, y }) => x !== 40 || y !== 40);
  expect(outlineOf(ring).match(/M/g)).toHaveLength(2);
});

it('wraps or shrinks any name into its box, and drops no letter', () => {
  const name = fc.string({ unit: fc.constantFrom(...'WWmi -éЖΩ田'), minLength: 1, maxLength: 60 });
  fc.assert(
    fc.property(name, fc.integer({ min: 14, max: 220 }), fc.integer({ min: 10, max: 90 }), (words, width, height) => {
      const lines = fitted(words, { x: 0, y: 0, width, height }, { face: 'condensed', size: 30, fill: '#000' });
      expect(
        lines
          .map((line) => line.text)
          .join('')
          .replaceAll(' ', ''),
      ).toBe(words.replaceAll(' ', ''));
      for (const { text, size, y } of lines) {
        expect(estimateWidth(text, 'condensed') * size).toBeLessThanOrEqual(width);
        expect(y - size * 0.8).toBeGreaterThanOrEqual(0);
        expect(y).toBeLessThanOrEqual(height);
      }
    }),
    fuzzRuns(),
  );
});

it('writes a name as text, never as markup', () => {
  const card = { name: '<b a="1">&', icon: '"/><script>', colour: '#a33', picture: '"onload="x' };
  const markup = svgMarkup(drawCardFace(ART.clou, packOf(ART.clou, 'suspect'), card), noIcons);
  expect(markup).toContain('&#60;b a=&#34;1&#34;&#62;&#38;');
  expect(markup).not.toMatch(/<b |<script|"onload/);
});

it('lets a name that opens in Arabic run from the right, whatever the direction of the page', () => {
  const card = { name: 'قسم IT', icon: 'owl', colour: '#a33' };
  const markup = svgMarkup(drawCardFace(ART.clou, packOf(ART.clou, 'room'), card), noIcons);
  expect(markup).toContain('>\u2068قسم IT\u2069<');
  expect(markup).toContain('>Room<');
});

it('draws a keyhole for an icon that does not exist', () => {
  expect(svgMarkup([icon('no-such-icon', ORIGIN, 10, '#000')], noIcons)).toContain(UNKNOWN_ICON);
});

it("gives all of Clou's cards one back, and each of Cthluedo's packs its own, even in black and white", () => {
  const backs = (art: GameArt, packs: Pack[]) =>
    new Set(packs.map((pack) => JSON.stringify(art.cards.back('Title', packOf(art, pack), themeOf(art.palette, true)))))
      .size;
  expect(backs(ART.clou, ['suspect', 'weapon', 'room'])).toBe(1);
  expect(backs(ART.cthluedo, ['who', 'how', 'where', 'weapon', 'power'])).toBe(5);
});

it('finds lettering with a contrast of 4.5 to 1 for any colour', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^#([0-9a-f]{3}|[0-9a-f]{6})$/), (colour) => {
      const [one, other] = [luminance(colour) + 0.05, luminance(inkOn(colour)) + 0.05];
      expect(Math.max(one / other, other / one)).toBeGreaterThanOrEqual(4.5);
    }),
    fuzzRuns(),
  );
});
