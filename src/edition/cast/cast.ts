import { accept, type Outcome, type Problem, problem, refuse, refuseAll } from '../../core/refusal.js';
import { nameKey, quote, tidyName } from '../../formats/names.js';
import { type Cell, columnLetters, MAX_COLUMNS, MAX_ROWS, type Sheet, textOf } from '../../formats/sheet.js';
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
import { type Columns, firstFullRow, headedColumns, packOfHeading, packsIn, type Wanted } from './columns.js';
import { castSheetWords } from './words.js';

interface CastColumn {
  /** The cell of the heading. */
  readonly cell: Message;
  readonly entries: readonly {
    readonly name: string;
    readonly cell: Message;
    readonly row: number;
    readonly faulty: boolean;
  }[];
}

/** The names in a cast sheet, not yet judged as an edition. */
export interface Cast extends Readonly<Record<Pack, CastColumn>> {
  /** The game whose own word for suspects is among the headings. */
  readonly suggests: GameName;
  /** Cells that could not be read as names. */
  readonly problems: readonly Problem[];
}

/** As "#N/A", "#REF!" and "#NAME?" are spelt in any language, and LibreOffice's own. */
const SHEET_ERROR = /^(#N\/[ABD]|#NV|#Н\/Д|#[¡¿]?[\p{Lu}_/0]{3,}[!?]|Err:\d{3})$/u;
const MOST_PROBLEMS = 50;

function cellName(row: number, column: number): Message {
  return editionWords.cell({ cell: `${columnLetters(column)}${row + 1}` });
}

const nameOf = (pack: Pack): Message => nounWords.several({ noun: nounOf(DEFAULT_GAME, pack) });

function gameOfHeadings(headings: readonly Cell[]): GameName {
  const isHeaded = (game: GameName): boolean =>
    headings.some((cell) => nameKey(textOf(cell)).startsWith(nounOf(game, 'suspects')));
  const hasOwnWord = (game: GameName): boolean => nounOf(game, 'suspects') !== nounOf(DEFAULT_GAME, 'suspects');
  return GAME_NAMES.filter(hasOwnWord).find(isHeaded) ?? DEFAULT_GAME;
}

function headerProblems({ rows }: Sheet, columns: Columns, wanted: Wanted): Problem[] {
  const twice = PACKS.filter((pack) => wanted[pack] === undefined).flatMap((pack) =>
    columns[pack]
      .slice(1)
      .map((column) => problem(castSheetWords.secondColumn({ pack: nameOf(pack) }), cellName(columns.header, column))),
  );
  const missing = PACKS.filter((pack) => columns[pack].length === 0);
  if (missing.length === 0) return twice;
  const row = columns.header < 0 ? firstFullRow(rows) : columns.header;
  const found = (rows[row] ?? []).slice(0, MAX_COLUMNS).map(nameIn).filter(Boolean).map(quote);
  const unknown = missing.flatMap((pack) => wanted[pack] ?? []).map(quote);
  let cause = castSheetWords.noColumn({ packs: list(missing.map(nameOf), 'or') });
  if (unknown.length > 0) cause = castSheetWords.noSuchColumn({ headings: list(unknown, 'or') });
  else if (columns.header < 0) cause = castSheetWords.noHeadings();
  const reason = sentences(
    cause,
    found.length > 0 ? castSheetWords.found({ headings: list(found) }) : undefined,
    castSheetWords.headColumns(),
  );
  return [problem(reason, columns.header < 0 ? undefined : castSheetWords.row({ row: row + 1 })), ...twice];
}

/** `="007"` is how programs make a spreadsheet keep a name as text. */
function nameIn(cell: Cell | undefined): string {
  return tidyName(textOf(cell).slice(0, 1000)).replace(/^="([^"]*)"$/, '$1');
}

function faultIn(cell: Cell = ''): Message | undefined {
  const text = nameIn(cell);
  if (typeof cell === 'string')
    return SHEET_ERROR.test(text) ? castSheetWords.error({ error: quote(text) }) : undefined;
  return cell.kind === 'date'
    ? castSheetWords.date({ date: quote(text) })
    : castSheetWords.formula({ formula: quote(text) });
}

/** A row longer than the headings has had a name cut in two, which pushes the others into the wrong columns. */
function overflows({ rows, delimiter = '\t' }: Sheet, header: number): Problem[] {
  if (header < 0 || delimiter === '\t') return [];
  return rows.flatMap((cells, row) => {
    const extra = row > header && cells.slice(rows[header]?.length).map(nameIn).find(Boolean);
    if (!extra) return [];
    return problem(
      castSheetWords.pastLastColumn({ text: quote(extra), delimiter: quote(delimiter) }),
      castSheetWords.row({ row: row + 1 }),
    );
  });
}

/** The names in these columns. Other columns, and anything above the headings, are ignored. */
export function castIn(sheet: Sheet, columns: Columns): Cast {
  const { header } = columns;
  const headings = sheet.rows[header] ?? [];
  const used = PACKS.flatMap((pack) => columns[pack]);
  const keyOf = (cell: Cell | undefined): string => packOfHeading(cell) ?? nameIn(cell);
  const repeatsHeader = (cells: readonly Cell[]): boolean =>
    used.every((column) => keyOf(cells[column]) === keyOf(headings[column]));
  const body = [...sheet.rows.entries()].filter(([row, cells]) => row > header && !repeatsHeader(cells));
  // A staff list names a department once for each member. Two people of one name are never made one.
  const isCastSheet = PACKS.every((pack) => packOfHeading(headings[columns[pack][0] ?? -1]) === pack);
  const problems = overflows(sheet, header).slice(0, MOST_PROBLEMS);
  const columnOf = (pack: Pack): CastColumn => {
    const [first = 0] = columns[pack];
    const seen = new Set<string>();
    const entries = body.flatMap(([row, cells]) => {
      for (const column of columns[pack]) {
        const fault = problems.length < MOST_PROBLEMS && faultIn(cells[column]);
        if (fault) problems.push(problem(fault, cellName(row, column)));
      }
      const name = tidyName(columns[pack].map((column) => nameIn(cells[column])).join(' '));
      if (name === '' || seen.has(nameKey(name))) return [];
      if (!isCastSheet && pack !== 'suspects') seen.add(nameKey(name));
      return { name, row, cell: cellName(row, first), faulty: columns[pack].some((column) => faultIn(cells[column])) };
    });
    return { cell: cellName(header, first), entries };
  };
  const packs = { suspects: columnOf('suspects'), weapons: columnOf('weapons'), rooms: columnOf('rooms') };
  return { ...packs, suggests: gameOfHeadings(headings), problems };
}

/** The cast in the first sheet that has the headings. */
export function castOf(sheets: readonly Sheet[], wanted: Wanted = {}): Outcome<Cast> {
  const [best] = sheets
    .filter(({ rows }) => rows.length > 0)
    .map((sheet) => ({ sheet, columns: headedColumns(sheet.rows, wanted) }))
    .sort((a, b) => packsIn(b.columns).length - packsIn(a.columns).length);
  if (!best) return refuse('malformed', sentences(castSheetWords.noHeadings(), castSheetWords.headColumns()));
  const problems = headerProblems(best.sheet, best.columns, wanted);
  if (problems.length > 0) return refuseAll('columns', problems);
  if (best.sheet.rows.length > MAX_ROWS) return refuse('too-large', castSheetWords.tooManyRows({ most: MAX_ROWS }));
  return accept(castIn(best.sheet, best.columns));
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
  const problems = [...cast.problems, ...(checked.ok ? [] : (checked.refusal.problems ?? []))];
  return problems.length > 0 ? refuseAll('malformed', problems) : checked;
}
