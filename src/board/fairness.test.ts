import { expect, test } from 'vitest';
import { english } from '../i18n/format.js';
import { parseBoard } from './board.js';
import { unfairness } from './fairness.js';

const ROOMS = ['Lobby', 'Kitchen', 'Archive', 'Roof'];

test('an even board is fair', () => {
  expect(unfairness(parseBoard('Aa.bB\n#.*.#\nCc.dD', ROOMS), true)).toEqual([]);
});

test('a room down a long corridor is named, with the steps', () => {
  const board = parseBoard('ABC############\nabc...........d\n*#############D', ROOMS);
  expect(unfairness(board, true).map((each) => english(each))).toEqual([
    '"Roof" is 14 steps from the nearest room, and the usual throw is 7.',
    '"Roof" is out of the way: 15 steps from other rooms on average, against 7 for "Kitchen".',
    '"Roof" is 16 steps from the centre, and "Lobby" only 2.',
  ]);
  expect(unfairness(board, false)).toHaveLength(2);
});

test('a room that the corridors do not reach is named', () => {
  expect(unfairness(parseBoard('ABC#D\nabc#d', ROOMS), false).map((each) => english(each))).toEqual([
    'The corridors do not join "Roof" to every other room.',
  ]);
});
