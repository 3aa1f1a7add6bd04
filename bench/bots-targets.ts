// Usage: npm run bench:bots -- [--games N] [--seed S] [ROW...]. A row is chosen by its name or the start of it.
import { parseArgs } from 'node:util';
import type { Level } from '../src/bots/bot.js';
import { at } from '../src/core/lists.js';
import type { GameName } from '../src/edition/edition.js';
import { THE_STARS_ARE_RIGHT } from '../src/games/cthluedo/rules/types.js';
import { type Row, reportShare } from './bots-row.js';
import { CLOU_ROWS } from './clou-rows.js';
import { SPEED_CLUE_ROWS } from './clou-speed-rows.js';
import { CTHLUEDO_ROWS } from './cthluedo-rows.js';
import { simulateCommand } from './simulate-command.js';
import { figure, heading } from './support.js';

const WINS_AT_LEAST = { clou: 40, cthluedo: 35 };
const UNWON_AT_MOST = 5;

function boardRow(game: GameName, level: Level, below: Level): Row {
  const stars = game === 'cthluedo';
  return {
    name: `${game}-${level}`,
    title: `${stars ? 'Cthluedo, The stars are right' : 'Clou'}: one ${level} against three ${below}`,
    async run(games, seed) {
      const rules = stars ? THE_STARS_ARE_RIGHT : {};
      const found = simulateCommand(game, [level, below, below, below], rules, games, seed);
      reportShare(`${level} wins`, at(found.wins, 0), games, { atLeast: WINS_AT_LEAST[game] });
      if (stars) reportShare('games unwon', found.noWinner, games, { atMost: UNWON_AT_MOST });
      figure('median length', found.medianRounds, 'rounds');
    },
  };
}

const ROWS: readonly Row[] = [
  ...SPEED_CLUE_ROWS,
  boardRow('clou', 'medium', 'easy'),
  boardRow('clou', 'hard', 'medium'),
  ...CLOU_ROWS,
  boardRow('cthluedo', 'medium', 'easy'),
  boardRow('cthluedo', 'hard', 'medium'),
  ...CTHLUEDO_ROWS,
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '2000' }, seed: { type: 'string', default: '1' } },
});
const unknown = positionals.filter((wanted) => !ROWS.some(({ name }) => name.startsWith(wanted)));
if (unknown.length > 0) {
  console.error(`No row is called ${unknown.join(' or ')}. Choose from: ${ROWS.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}
for (const row of ROWS) {
  if (positionals.length > 0 && !positionals.some((wanted) => row.name.startsWith(wanted))) continue;
  heading(`${row.title} (${values.games} games, seed ${values.seed})`);
  await row.run(Number(values.games), Number(values.seed));
}
