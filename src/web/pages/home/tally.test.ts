import { expect, it } from 'vitest';
import { tallyOf } from './tally.js';

const won = { game: 'clou', stage: 'over', seats: [0], bots: [null, 'easy', 'hard'], winner: 0, helped: false };

it('counts games against bots alone, under the hardest of them, and no win that a bot made', () => {
  const games = [
    won,
    { ...won, winner: 1 },
    { ...won, winner: null },
    { ...won, helped: true },
    { ...won, practice: true },
    { ...won, stage: 'playing' },
    { ...won, bots: [null, null, 'hard'] },
    { ...won, game: 'cthluedo' },
  ];
  expect(tallyOf(games, 'clou', 'hard')).toEqual({ played: 4, won: 1 });
  expect(tallyOf(games, 'clou', 'easy')).toEqual({ played: 0, won: 0 });
});
