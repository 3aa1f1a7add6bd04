import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { range } from '../core/lists.js';
import { boardRows, cellsBeside, parseBoard } from './board.js';
import { unfairness } from './fairness.js';
import { generateBoard } from './generate.js';

const GAMES = ['clou', 'cthluedo'] as const;
const letters = (rooms: number) => [...'ABCDEFGHIJKL'.slice(0, rooms)];

/** How many separate patches the symbols that fit a pattern make. */
function patches(rows: string[], pattern: RegExp) {
  const size = { width: rows[0].length, height: rows.length };
  const left = new Set(range(size.width * size.height).filter((cell) => pattern.test(rows.join('')[cell])));
  let count = 0;
  for (const start of left) {
    count++;
    const patch = [start];
    for (const cell of patch) if (left.delete(cell)) patch.push(...cellsBeside(size, cell));
  }
  return count;
}

function isOpenBlock(rows: string[], x: number, y: number, side: number) {
  return range(side).every((down) =>
    range(side).every((across) => /^[.a-z]$/.test(rows[y + down]?.[x + across] ?? '')),
  );
}

function cornerRooms(rows: string[]) {
  const [top, bottom] = [rows[1], rows[rows.length - 2]];
  return [top[1], top.at(-2), bottom.at(-2), bottom[1]].map((letter) => letters(12).indexOf(letter ?? ''));
}

describe.each(range(9).map((extra) => extra + 4))('a board of %i rooms', (rooms) => {
  test('is connected, roomy and fair, with corridors at least two wide and no fields', () => {
    fc.assert(
      fc.property(fc.constantFrom(...GAMES), fc.nat(), (game, seed) => {
        const { map, passages } = generateBoard({ game, rooms, seed });
        const rows = boardRows(map);
        const board = parseBoard(map, letters(rooms));
        expect(new Set(rows.map((row) => row.length)).size).toBe(1);
        expect(Math.max(board.width, board.height)).toBeLessThanOrEqual(26);
        expect(patches(rows, /[.a-z]/)).toBe(1);
        expect(patches(rows, /\*/)).toBe(1);
        expect(board.centreExits.length).toBeGreaterThanOrEqual(8);
        letters(rooms).forEach((letter, room) => {
          expect(patches(rows, new RegExp(letter))).toBe(1);
          expect(map.split(letter).length - 1).toBeGreaterThanOrEqual(20);
          const touching = board.doors[room].map((door) =>
            cellsBeside(board, door).filter((cell) => rows.join('')[cell] === letter),
          );
          expect(touching.map((cells) => cells.length)).toEqual([1, 1]);
        });
        const squares = rows.flatMap((row, y) =>
          [...row].flatMap((symbol, x) => (/[.a-z]/.test(symbol) ? { x, y } : [])),
        );
        const narrow = squares.filter(
          ({ x, y }) => ![0, 1, 2, 3].some((n) => isOpenBlock(rows, x - (n % 2), y - (n >> 1), 2)),
        );
        expect(narrow).toEqual([]);
        expect(squares.filter(({ x, y }) => isOpenBlock(rows, x, y, 5))).toEqual([]);
        expect(unfairness(board, game === 'cthluedo')).toEqual([]);
        const [a, b, c, d] = cornerRooms(rows);
        expect(passages).toEqual(
          game === 'clou'
            ? [
                [a, c],
                [b, d],
              ]
            : [],
        );
      }),
      fuzzRuns(8),
    );
  });
});

test('seeds give different boards, and each gives the one that it always has', () => {
  const boards = range(18).map((seed) => generateBoard({ game: GAMES[seed % 2], rooms: 4 + (seed >> 1), seed }).map);
  expect(new Set(boards).size).toBe(boards.length);
  expect(createHash('sha256').update(boards.join()).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"be9536f9cde82173"`,
  );
});

test("the edition's own passages join opposite corners", () => {
  const passages = [
    [0, 1],
    [7, 2],
    [3, 4],
  ] as const;
  const board = generateBoard({ game: 'clou', rooms: 9, seed: 1, passages });
  expect(board.passages).toEqual(passages);
  expect(cornerRooms(boardRows(board.map))).toEqual([0, 7, 1, 2]);
  expect(new Set(board.map.match(/[A-Z]/g)).size).toBe(9);
});
