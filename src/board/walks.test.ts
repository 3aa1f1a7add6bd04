import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzRuns } from '../../test/support/fuzz.js';
import { naiveDestinations } from '../../test/support/naive-walker.js';
import { range } from '../core/lists.js';
import { pick, seededRandom, shuffled } from '../core/random.js';
import { cellsBeside, exitsOf, parseBoard, squareName } from './board.js';
import { canStep, destinations, walkToRoom, walkToSquare } from './walks.js';

const ROOMS = ['A', 'B', 'C', 'D'];

function crowdedBoard(seed) {
  const random = seededRandom(seed);
  const [width, height] = [3 + random(6), 3 + random(6)];
  const symbols = [...'.'.repeat(10 + random(40)), ...'######**abcd'];
  const map = range(height)
    .map(() =>
      range(width)
        .map(() => pick(symbols, random))
        .join(''),
    )
    .join('\n');
  const board = parseBoard(map, ROOMS);
  const [start, ...others] = shuffled(
    range(width * height).filter((cell) => board.terrain[cell] === 'square'),
    random,
  );
  const places = [
    'centre',
    { room: pick(ROOMS, random) },
    ...(start === undefined ? [] : Array(3).fill({ square: squareName(board, start) })),
  ];
  return { map, board, from: pick(places, random), occupied: others.slice(0, random(8)), steps: 2 + random(11) };
}

test('destinations equal those of a naive walker on random crowded boards', () => {
  let hemmedIn = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { map, board, from, occupied, steps } = crowdedBoard(seed);
      const named = (cells) => cells.map((cell) => squareName(board, cell));
      const reach = destinations(board, from, steps, occupied);
      const expected = naiveDestinations(map, from.square ?? from.room ?? '*', steps, named(occupied));
      expect({ rooms: reach.rooms.map((room) => ROOMS[room]), squares: named(reach.squares).sort() }).toEqual(expected);
      expect(canStep(board, from, occupied)).toBe(expected.rooms.length + expected.squares.length > 0);
      if (reach.steps < steps) hemmedIn++;
    }),
    fuzzRuns(1000),
  );
  expect(hemmedIn).toBeGreaterThan(0);
});

test('each destination comes with a legal walk to it', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { board, from, occupied, steps } = crowdedBoard(seed);
      const reach = destinations(board, from, steps, occupied);
      const isLegal = (path) =>
        path.every((cell, step) => {
          const reachable = step === 0 ? exitsOf(board, from) : cellsBeside(board, path[step - 1]);
          const fresh = path.indexOf(cell) === step && squareName(board, cell) !== from.square;
          return reachable.includes(cell) && fresh && board.terrain[cell] === 'square' && !occupied.includes(cell);
        });
      for (const square of reach.squares) {
        const path = walkToSquare(board, from, reach.steps, occupied, square);
        expect([isLegal(path), path.length, path.at(-1)]).toEqual([true, reach.steps, square]);
      }
      for (const room of reach.rooms) {
        const path = walkToRoom(board, from, steps, occupied, room);
        const door = path.length > 0 ? squareName(board, path.at(-1)) : from.square;
        expect(isLegal(path) && path.length < steps).toBe(true);
        expect(board.doors[room].map((cell) => squareName(board, cell))).toContain(door);
      }
    }),
    fuzzRuns(300),
  );
});
