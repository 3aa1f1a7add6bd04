import { letterOf } from '../../board/board.js';
import { accept, type Outcome, type Problem, problem, refuse, refuseAll } from '../../core/refusal.js';
import { foldName, nameKey, quote, tidyName } from '../../formats/names.js';
import type { Sheet } from '../../formats/workbook.js';
import { DEFAULT_GAME, EDITION_STYLES } from '../../games/registries/edition-styles.js';
import { GAME_NAMES } from '../../games/registries/traits.js';
import { english } from '../../i18n/format.js';
import { list, type Message, sentences } from '../../i18n/message.js';
import { checkEdition } from '../check/check.js';
import { nounOf } from '../check/faults.js';
import { editionWords } from '../check/words.js';
import type { Edition, GameName } from '../edition.js';
import { PACKS, type Pack } from '../limits.js';
import { nounWords } from '../nouns.js';
import { castWords } from './words.js';

export interface CastColumn {
  /** The cell of the heading. */
  readonly cell: Message;
  readonly entries: readonly { readonly name: string; readonly cell: Message }[];
}

/** The names in a cast sheet, not yet judged as an edition. */
export interface Cast extends Readonly<Record<Pack, CastColumn>> {
  /** The game whose own word for suspects is among the headings. */
  readonly suggests: GameName;
  /** Cells that could not be read as names. */
  readonly problems: readonly Problem[];
}

const HEADINGS: Readonly<Record<Pack, RegExp>> = {
  suspects: /^(suspect|cultist)s?$/,
  weapons: /^weapons?$/,
  rooms: /^(room|location)s?$/,
};
export const MAX_ROWS = 10_000;
const MAX_COLUMNS = 52;
/** How far down the headings may be. */
export const MAX_TITLE_ROWS = 100;

/** The pack that a heading names, in any case, singular or plural. */
export function packOfHeading(cell: string | Date): Pack | undefined {
  const folded = typeof cell === 'string' && cell.length < 60 ? foldName(cell) : '';
  return PACKS.find((pack) => HEADINGS[pack].test(folded));
}

function cellName(row: number, column: number): Message {
  const letters = `${column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)}${letterOf(column % 26)}`;
  return editionWords.cell({ cell: `${letters}${row + 1}` });
}

/** The first row with the most headings, and which they are. */
export function findHeader(sheet: Sheet): {
  readonly row: number;
  readonly packs: readonly (Pack | undefined)[];
  readonly found: number;
} {
  const rows = sheet.slice(0, MAX_TITLE_ROWS).map((cells, row) => {
    const packs = cells.slice(0, MAX_COLUMNS).map(packOfHeading);
    return { row, packs, found: PACKS.filter((pack) => packs.includes(pack)).length };
  });
  return rows.reduce((best, row) => (row.found > best.found ? row : best), { row: 0, packs: [], found: 0 });
}

const nameOf = (pack: Pack): Message => nounWords.several({ noun: nounOf(DEFAULT_GAME, pack) });

function gameOfHeadings(headings: Sheet[number]): GameName {
  const isHeaded = (game: GameName): boolean =>
    headings.some((cell) => nameKey(String(cell)).startsWith(nounOf(game, 'suspects')));
  const hasOwnWord = (game: GameName): boolean => nounOf(game, 'suspects') !== nounOf(DEFAULT_GAME, 'suspects');
  return GAME_NAMES.filter(hasOwnWord).find(isHeaded) ?? DEFAULT_GAME;
}

function headerProblems({ row, packs, found }: ReturnType<typeof findHeader>): Problem[] {
  if (found === 0) return [problem(sentences(castWords.noHeadings(), castWords.headColumns()))];
  const missing = PACKS.filter((pack) => !packs.includes(pack));
  const twice = packs.flatMap((pack, column) =>
    pack && packs.indexOf(pack) < column
      ? problem(castWords.secondColumn({ pack: nameOf(pack) }), cellName(row, column))
      : [],
  );
  if (missing.length === 0) return twice;
  const cause = castWords.noColumn({ packs: list(missing.map(nameOf), 'or') });
  return [problem(sentences(cause, castWords.headColumns()), castWords.row({ row: row + 1 })), ...twice];
}

/** `="007"` is how programs make a spreadsheet keep a name as text. */
function nameIn(cell: string): string {
  return tidyName(cell.slice(0, 1000)).replace(/^="([^"]*)"$/, '$1');
}

/** The cast in the first sheet that has the headings. Other columns, and anything above the headings, are ignored. */
export function castOf(sheets: readonly Sheet[]): Outcome<Cast> {
  const headed = sheets.map((sheet) => ({ sheet, header: findHeader(sheet) }));
  const { sheet, header } = headed.sort((a, b) => b.header.found - a.header.found)[0] ?? {
    sheet: [],
    header: findHeader([]),
  };
  const problems = headerProblems(header);
  if (problems.length > 0) return refuseAll('malformed', problems);
  if (sheet.length > MAX_ROWS) return refuse('too-large', castWords.tooManyRows({ most: MAX_ROWS }));
  const repeatsHeader = (cells: Sheet[number]): boolean =>
    header.packs.every((pack, column) => !pack || packOfHeading(cells[column] ?? '') === pack);
  const body = [...sheet.entries()].filter(([row, cells]) => row > header.row && !repeatsHeader(cells));
  const columnOf = (pack: Pack): CastColumn => {
    const column = header.packs.indexOf(pack);
    const entries = body.flatMap(([row, cells]) => {
      const [value, cell] = [cells[column] ?? '', cellName(row, column)];
      if (typeof value === 'string') return nameIn(value) === '' ? [] : { name: nameIn(value), cell };
      const name = value.toJSON()?.slice(0, 10) ?? '?';
      problems.push(problem(castWords.date({ date: quote(name) }), cell));
      return { name, cell };
    });
    return { cell: cellName(header.row, column), entries };
  };
  const columns = { suspects: columnOf('suspects'), weapons: columnOf('weapons'), rooms: columnOf('rooms') };
  return accept({ ...columns, suggests: gameOfHeadings(sheet[header.row] ?? []), problems });
}

/** A whole edition from names alone, or every problem with its cell. */
export function editionOfCast(
  cast: Cast,
  details: { game: GameName; title?: string; victim?: string },
): Outcome<Edition> {
  const { game, title = english(EDITION_STYLES[game].title), victim } = details;
  const lists = Object.fromEntries(PACKS.map((pack) => [pack, cast[pack].entries.map(({ name }) => name)]));
  const checked = checkEdition({ format: 1, game, title, victim, ...lists }, ({ path: [field, index] }) => {
    const column = PACKS.filter((pack) => pack === field).map((pack) => cast[pack])[0];
    return (typeof index === 'number' ? column?.entries[index] : column)?.cell;
  });
  const problems = [...cast.problems.slice(0, 50), ...(checked.ok ? [] : (checked.refusal.problems ?? []))];
  return problems.length > 0 ? refuseAll('malformed', problems) : checked;
}
