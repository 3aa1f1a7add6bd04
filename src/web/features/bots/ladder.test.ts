import { expect, it } from 'vitest';
import { nextLevel } from './ladder.js';

const won = { game: 'clou', stage: 'over', seats: [0], bots: [null, 'easy', 'hard'], winner: 0, helped: false };

it('offers the next level after two wins running in one game, at one level', () => {
  const after = (...games) =>
    nextLevel(
      games.map((game, table) => ({ ...won, ...game, table: `${table}` })),
      '0',
    );
  const [lost, gentle, expert] = [{ winner: 1 }, { bots: [null, 'gentle'] }, { bots: [null, 'expert'] }];
  expect([after(gentle, gentle), after({}, {})]).toEqual(['easy', 'expert']);
  expect(after({}, { ...lost, game: 'cthluedo' }, { stage: 'playing' }, {})).toBe('expert');
  const refused = [[], [{}], [lost, {}, {}], [{}, lost, {}], [{}, gentle], [{}, { helped: true }], [expert, expert]];
  expect(refused.map((games) => after(...games))).toEqual(refused.map(() => undefined));
});
