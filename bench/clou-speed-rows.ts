import { hardDetective } from '../src/games/clou/bots/hard/hard.js';
import { bluffingDetective, mediumDetective } from '../src/games/clou/bots/medium.js';
import { winsWithoutBoard } from '../src/games/clou/speed-clue/referee.js';
import { type Row, reportShare } from './bots-row.js';

const FAIR_SHARES = 1.6;

const RIVALS = [
  { name: 'honest', words: 'mediums', detective: mediumDetective },
  { name: 'bluffing', words: 'mediums that bluff in 30% of suggestions', detective: bluffingDetective },
];

export const SPEED_CLUE_ROWS: readonly Row[] = RIVALS.flatMap(({ name, words, detective }) =>
  [3, 4, 5, 6].map((players) => ({
    name: `speed-${name}-${players}`,
    title: `Clue with no board, ${players} players: one hard against ${words}`,
    async run(games: number, seed: number) {
      const wins = winsWithoutBoard(hardDetective, detective, players, games, seed);
      reportShare('hard wins', wins, games, { atLeast: FAIR_SHARES }, players);
    },
  })),
);
