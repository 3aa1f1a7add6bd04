import { at } from '../core/lists.js';
import { LAB } from '../games/registries/lab.js';
import { english } from '../i18n/format.js';
import { list } from '../i18n/message.js';
import { counted } from './counted.js';
import type { Findings } from './findings.js';
import { intervalInWords, percent, wilson } from './interval.js';
import type { Match } from './match.js';
import { MAX_ROUNDS } from './play.js';

/** The endings that occurred, won ones first. */
export function endingsInWords(
  { edition }: Match,
  { endings }: Findings,
): { readonly name: string; readonly games: number }[] {
  const names = { ...LAB[edition.game].endings, unfinished: `Unfinished after ${MAX_ROUNDS} rounds` };
  return Object.entries(names)
    .map(([ending, name]) => ({ name, games: endings[ending] ?? 0 }))
    .filter(({ games }) => games > 0);
}

export function matchInWords({ rules, bots, seed }: Match, games: number): string {
  const houseRules = Object.entries(rules).map(([name, value]) => `${name}=${value}`);
  const played = houseRules.length > 0 ? `with ${english(list(houseRules))}` : 'as written';
  return `${counted(games, 'game')} for ${bots.length} players, ${played}, from seed ${seed}`;
}

/** The first column is set to the left and the others, which are figures, to the right. */
function tabulate(rows: readonly (readonly string[])[]): string[] {
  const widths = at(rows, 0).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(at(widths, 0)) : cell.padStart(at(widths, column));
  return rows.map((row) => row.map(pad).join('   '));
}

/** The results, for a terminal. */
export function findingsInWords(match: Match, findings: Findings): string {
  const { games, wins, noWinner, forfeits, medianRounds } = findings;
  const figures = (count: number): string[] => [
    String(count),
    percent(count / games),
    intervalInWords(wilson(count, games)),
  ];
  const forfeited = forfeits.some((count) => count > 0);
  const table = tabulate([
    ['Bot', 'Wins', 'Share', '95% interval', ...(forfeited ? ['Forfeits'] : [])],
    ...match.bots.map((bot, entry) => [
      `${entry + 1}. ${bot}`,
      ...figures(at(wins, entry)),
      ...(forfeited ? [String(at(forfeits, entry))] : []),
    ]),
    ['No winner', ...figures(noWinner)],
  ]);
  const endings = endingsInWords(match, findings).map(({ name, games: count }) => [name, percent(count / games)]);
  return [
    `${match.edition.title}: ${matchInWords(match, games)}.`,
    '',
    ...table,
    '',
    `The median game lasted ${counted(medianRounds, 'round')}. How games ended:`,
    ...tabulate(endings).map((line) => `  ${line}`),
  ].join('\n');
}
