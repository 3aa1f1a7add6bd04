import { expect, test } from 'vitest';
import { randomGame, setupFor } from '../../../../../test/support/random-play.js';
import { boardOf, parseBoard } from '../../../../board/board.js';
import { distancesFrom } from '../../../../board/distances.js';
import { t } from '../../../../i18n/format.js';
import { allOptions } from '../../../../record/position.js';
import { optionsOf } from '../../game/options.js';
import { destinationsOf, tellSquare } from './destinations.js';

const board = parseBoard('Aa....bB\n########\nCc.#####', ['Hall', 'Study', 'Attic']);

test('a room in reach is entered, another is approached, and one with no way to it is left out', () => {
  const moves = [{ square: 'C1' }, { room: 'Hall' }, { square: 'G1' }].map(
    (to) => ({ by: 0, type: 'move', ...to }) as const,
  );
  expect(destinationsOf(board, moves).map(({ label, move }) => [t(label), move])).toEqual([
    ['Enter Hall', moves[1]],
    ['Toward Study, 1 step left', moves[2]],
  ]);
});

test('a square is known by its nearest room', () => {
  expect(['B1', 'F1'].map((square) => t(tellSquare(board, square)))).toEqual([
    'B1, at the door of Hall',
    'F1, 2 steps from Study',
  ]);
});

test('no legal square is nearer to a room than the one offered for it', () => {
  const setup = setupFor('cthluedo', 6);
  const town = boardOf(setup.edition);
  const throws = randomGame(setup, 1, 200).map((position) => optionsOf(allOptions(position), 'move'));
  const approaches = throws.flatMap((moves) =>
    destinationsOf(town, moves)
      .filter(({ stepsLeft }) => stepsLeft > 0)
      .map((destination) => ({ moves, ...destination })),
  );
  expect(approaches.length).toBeGreaterThan(50);
  for (const { moves, room, stepsLeft } of approaches.slice(0, 80)) {
    const steps = moves.flatMap((move) =>
      'square' in move ? distancesFrom(town, move).rooms[town.rooms.indexOf(room)] : [],
    );
    expect(stepsLeft).toBe(Math.min(...steps));
  }
});
