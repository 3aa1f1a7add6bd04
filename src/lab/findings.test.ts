import { expect, test } from 'vitest';
import { boardOf, squareCell } from '../board/board.js';
import { BUILT_IN } from '../edition/built-in.js';
import { Tally } from './findings.js';
import { wilson } from './interval.js';
import { seatingOf } from './match.js';
import { builtInContestant, MAX_ROUNDS, playGame } from './play.js';
import { summarise } from './summary.js';

const board = boardOf(BUILT_IN.clou);
const match = { edition: BUILT_IN.clou, rules: {}, bots: ['easy', 'easy', 'easy'], seed: 4 };

test("Wilson's interval gives the textbook's values", () => {
  expect(wilson(81, 263)).toEqual({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(wilson(0, 20)).toEqual({ low: 0, high: expect.closeTo(0.1611, 4) });
});

test('each entry takes each seat in turn', () => {
  expect([0, 1, 2, 3].map((game) => seatingOf(match, game).indexOf(0))).toEqual([0, 1, 2, 0]);
});

test('a summary credits the entry, not the seat, with the win and with what was dealt', async () => {
  const played = await playGame(match, 1, match.bots.map(builtInContestant));
  const { winner, lots, steps, ending } = summarise(played, board);
  const deal = played.positions[1].move;
  const entryAt = (seat) => (seat + 2) % 3;
  expect([winner, ending]).toEqual([entryAt(played.positions.at(-1).result.winner), 'solved']);
  expect(lots[entryAt(deal.first)]).toMatchObject({ turnOrder: '1', handSize: '9' });
  expect(lots[entryAt((deal.first + 1) % 3)]).toMatchObject({ turnOrder: '2', handSize: '8' });
  expect(lots[entryAt(0)].start).toContain(`(${deal.starts[0]})`);
  for (const { move } of played.positions) if (move?.square) expect(steps).toContain(squareCell(board, move.square));
});

test('a game that never ends is given up', async () => {
  const dawdler = () => (decision) => ({
    ok: true,
    value: decision.options.find(({ type }) => type !== 'accuse' && type !== 'suggest'),
  });
  const played = await playGame({ ...match, bots: ['easy', 'easy'] }, 0, [dawdler, dawdler]);
  expect(summarise(played, board)).toMatchObject({ winner: null, rounds: MAX_ROUNDS, ending: 'unfinished' });
});

test('a tally is the same in any order, and takes the median between the middle two games', () => {
  const game = (winner, rounds, first) => ({
    winner,
    rounds,
    ending: winner === null ? 'allWrong' : 'solved',
    lots: [{ turnOrder: first }, { turnOrder: first === '1' ? '2' : '1' }],
    steps: [],
    entries: [],
    kills: 0,
    forfeits: [],
  });
  const games = [game(0, 9, '1'), game(1, 2, '2'), game(null, 30, '1'), game(1, 4, '1')];
  const [forwards, backwards] = [games, games.toReversed()].map((order) => {
    const tally = new Tally(board, 2);
    for (const each of order) tally.add(each);
    return tally.findings();
  });
  expect(JSON.stringify(backwards)).toBe(JSON.stringify(forwards));
  expect(forwards).toMatchObject({ games: 4, wins: [1, 2], noWinner: 1, medianRounds: 6.5 });
  expect(forwards.winsBy.turnOrder).toEqual([
    { name: '1', seats: 4, wins: 2 },
    { name: '2', seats: 4, wins: 1 },
  ]);
});
