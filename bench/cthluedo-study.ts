// Prints the tables on As written and The stars are right in docs/does-cthluedo-work.md.
// Usage, after a build: npx tsx bench/cthluedo-study.ts [GAMES] [SEED]
import type { Level } from '../src/bots/bot.js';
import type { Rules } from '../src/engine/setup.js';
import { THE_STARS_ARE_RIGHT } from '../src/games/cthluedo/rules/types.js';
import type { Findings } from '../src/lab/findings.js';
import { intervalInWords, percent, wilson } from '../src/lab/interval.js';
import type { Lot } from '../src/lab/summary.js';
import { simulateCommand } from './simulate-command.js';

const [games = 200, seed = 1] = process.argv.slice(2).map(Number);
const PLAYERS = [3, 4, 5, 6, 7, 8];
const RULES: readonly (readonly [string, Rules])[] = [
  ['The stars are right', THE_STARS_ARE_RIGHT],
  ['As written', {}],
  ['`restless`', { restless: true }],
  ['`newQuarry`', { newQuarry: true }],
  ['`impatientGods=15`', { impatientGods: 15 }],
];

function play(level: Level, players: number, rules: Rules): Findings {
  // A seed for each size of table, so that the deals are independent and may be pooled.
  return simulateCommand('cthluedo', new Array(players).fill(level), rules, games, 10 * seed + players);
}

function row(...cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function table(...heads: readonly (string | number)[]): void {
  console.log();
  row(...heads);
  row(...heads.map(() => '---'));
}

function total<T>(items: readonly T[], count: (item: T) => number): number {
  return items.reduce((sum, item) => sum + count(item), 0);
}

function share(count: number, of: number): string {
  return `${percent(count / of)} (${intervalInWords(wilson(count, of))})`;
}

function cell({ noWinner, medianRounds }: Findings): string {
  return `${Math.round((100 * (games - noWinner)) / games)}% (${medianRounds})`;
}

function winsByLot(lot: Lot, studied: readonly (readonly Findings[])[]): void {
  const pooled = studied.map((tables) => tables.flatMap(({ winsBy }) => winsBy[lot] ?? []));
  table(lot, ...RULES.slice(0, pooled.length).map(([name]) => name));
  for (const name of new Set(pooled.flat().map((result) => result.name))) {
    const mine = pooled.map((results) => results.filter((result) => result.name === name));
    row(
      name,
      ...mine.map((each) =>
        share(
          total(each, ({ wins }) => wins),
          total(each, ({ seats }) => seats),
        ),
      ),
    );
  }
}

table('Rules', ...PLAYERS.map((players) => `${players} players`), 'All, with 95% interval');
const studied = RULES.map(([name, rules]) => {
  const tables = PLAYERS.map((players) => play('medium', players, rules));
  row(
    name,
    ...tables.map(cell),
    share(
      total(tables, ({ noWinner }) => games - noWinner),
      games * PLAYERS.length,
    ),
  );
  return tables;
});

const ENDINGS = ['sacrifice', 'lastAlive', 'noQuarry', 'dawn'] as const;
table('Rules', ...ENDINGS, 'Kills a game');
studied.forEach((tables, index) => {
  const mean = (count: (found: Findings) => number): number => total(tables, count) / (games * PLAYERS.length);
  const endings = ENDINGS.map((ending) => percent(mean((found) => found.endings[ending] ?? 0)));
  row(RULES[index]?.[0] ?? '', ...endings, mean(({ kills }) => kills).toFixed(1));
});

winsByLot('power', studied.slice(0, 2));
winsByLot('where', studied.slice(0, 2));

table('Four players', ...RULES.slice(0, 2).map(([name]) => name));
for (const level of ['easy', 'hard'] as const) {
  row(level, ...RULES.slice(0, 2).map(([, rules]) => cell(play(level, 4, rules))));
}
