import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { boardOf, cellsBeside } from '../board/board.js';
import { distancesFrom } from '../board/distances.js';
import { roomAccess, unfairness } from '../board/fairness.js';
import { BUILT_IN } from './built-in.js';
import { checkEdition } from './check/check.js';
import { deckOf } from './edition.js';
import { readEdition } from './read.js';

const spread = (values: number[]) => Math.max(...values) - Math.min(...values);

describe.each(['clou', 'cthluedo'] as const)('the built-in %s', (game) => {
  const edition = BUILT_IN[game];
  const board = boardOf(edition);

  it('is its edition file, and needs nothing supplied or mended', () => {
    const file = readFileSync(new URL(`../../editions/${game}.yaml`, import.meta.url), 'utf8');
    expect(readEdition(file)).toEqual({ ok: true, value: edition });
    expect(checkEdition(edition)).toEqual({ ok: true, value: edition });
  });

  it('gives every card an emblem of its own and a line of flavour', () => {
    const cards = [...edition.suspects, ...edition.weapons, ...edition.rooms];
    expect(new Set(cards.map((card) => card.icon)).size).toBe(cards.length);
    expect(cards.filter((card) => !card.text)).toEqual([]);
  });

  it('has a board of about 22 by 22 whose corridors are nowhere one square wide', () => {
    expect([22, 23]).toContain(board.width);
    expect([22, 23]).toContain(board.height);
    const isSquare = (cell: number) => board.terrain[cell] === 'square';
    // A square in a corridor two wide has a neighbour both along it and across it.
    const narrow = board.terrain
      .map((_, cell) => cell)
      .filter(isSquare)
      .filter((cell) => {
        const steps = cellsBeside(board, cell)
          .filter(isSquare)
          .map((other) => Math.abs(other - cell));
        return !steps.includes(1) || !steps.includes(board.width);
      });
    expect(narrow).toEqual([]);
  });

  it('gives each room one to three doors, and two neighbours within a throw of seven', () => {
    for (const { room, doors } of roomAccess(board)) {
      expect([1, 2, 3], room).toContain(doors);
      const near = distancesFrom(board, { room }).rooms.filter((steps) => steps > 0 && steps <= 7);
      expect(near.length, room).toBeGreaterThanOrEqual(2);
    }
  });

  it('favours no room', () => {
    expect(unfairness(board, game === 'cthluedo')).toEqual([]);
    expect(spread(roomAccess(board).map(({ nearest }) => nearest))).toBeLessThanOrEqual(2);
  });
});

it("keeps the names in Clou's rulebook, with the corner rooms in their places", () => {
  const { suspects, weapons, rooms } = deckOf(BUILT_IN.clou);
  expect([suspects.length, weapons.length, rooms.length]).toEqual([14, 6, 8]);
  expect([...suspects, ...weapons]).toEqual(expect.arrayContaining(['Otto Iris', 'Hal F. Apple', 'The Clap']));
  const { width, height, roomAt } = boardOf(BUILT_IN.clou);
  const corners = [0, width - 1, width * height - 1, width * (height - 1)].map((cell) => rooms[roomAt[cell] ?? -1]);
  expect(corners).toEqual(['Green Room', 'Studio A', 'Kitchen A', 'Virtual Offices']);
  expect(BUILT_IN.clou.passages).toEqual([
    [corners[0], corners[2]],
    [corners[1], corners[3]],
  ]);
});

it("puts each of Cthluedo's locations seven steps from the centre", () => {
  expect(distancesFrom(boardOf(BUILT_IN.cthluedo), 'centre').rooms).toEqual(Array(8).fill(7));
});
