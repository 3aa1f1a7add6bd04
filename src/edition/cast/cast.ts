import { letterOf } from '../../board/board.js';
import { listInWords } from '../../core/lists.js';
import { accept, type Outcome, type Problem, refuse, refuseAll } from '../../core/refusal.js';
import { foldName, nameKey, quoted, tidyName } from '../../formats/names.js';
import type { Sheet } from '../../formats/workbook.js';
import { checkEdition } from '../check/check.js';
import type { Edition, GameName } from '../edition.js';
import { PACKS, type Pack } from '../limits.js';

export interface CastColumn {
  /** The cell of the heading. */
  readonly cell: string;
  readonly entries: readonly { readonly name: string; readonly cell: string }[];
}

/** The names in a cast sheet, not yet judged as an edition. */
export interface Cast extends Readonly<Record<Pack, CastColumn>> {
  /** Cthluedo if the headings speak of cultists. */
  readonly suggests: GameName;
  /** Cells that could not be read as names. */
  readonly problems: readonly Problem[];
}

export const DEFAULT_TITLES: Readonly<Record<GameName, string>> = {
  clou: 'Murder Among Us',
  cthluedo: 'The Cult Next Door',
};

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

function cellName(row: number, column: number): string {
  return `cell ${column < 26 ? '' : letterOf(Math.floor(column / 26) - 1)}${letterOf(column % 26)}${row + 1}`;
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

function headerProblems({ row, packs, found }: ReturnType<typeof findHeader>): Problem[] {
  const advice = 'Head three columns Suspects, Weapons and Rooms (or Cultists, Weapons and Locations).';
  if (found === 0) return [{ message: `The sheet has no headings. ${advice}` }];
  const missing = PACKS.filter((pack) => !packs.includes(pack));
  const twice = packs.flatMap((pack, column) =>
    pack && packs.indexOf(pack) < column
      ? { where: cellName(row, column), message: `This is a second column of ${pack}. Make the two into one.` }
      : [],
  );
  if (missing.length === 0) return twice;
  return [
    { where: `row ${row + 1}`, message: `There is no column of ${listInWords(missing, 'or')}. ${advice}` },
    ...twice,
  ];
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
  if (sheet.length > MAX_ROWS) return refuse('too-large', `The sheet has more than ${MAX_ROWS} rows.`);
  const repeatsHeader = (cells: Sheet[number]): boolean =>
    header.packs.every((pack, column) => !pack || packOfHeading(cells[column] ?? '') === pack);
  const body = [...sheet.entries()].filter(([row, cells]) => row > header.row && !repeatsHeader(cells));
  const columnOf = (pack: Pack): CastColumn => {
    const column = header.packs.indexOf(pack);
    const entries = body.flatMap(([row, cells]) => {
      const [value, cell] = [cells[column] ?? '', cellName(row, column)];
      if (typeof value === 'string') return nameIn(value) === '' ? [] : { name: nameIn(value), cell };
      const name = value.toJSON()?.slice(0, 10) ?? '?';
      problems.push({
        where: cell,
        message: `The spreadsheet made a date, ${quoted(name)}, of this. Type it again after an apostrophe.`,
      });
      return { name, cell };
    });
    return { cell: cellName(header.row, column), entries };
  };
  const cult = sheet[header.row]?.some((cell) => nameKey(String(cell)).startsWith('cultist'));
  const columns = { suspects: columnOf('suspects'), weapons: columnOf('weapons'), rooms: columnOf('rooms') };
  return accept({ ...columns, suggests: cult ? 'cthluedo' : 'clou', problems });
}

/** A whole edition from names alone, or every problem with its cell. */
export function editionOfCast(
  cast: Cast,
  details: { game: GameName; title?: string; victim?: string },
): Outcome<Edition> {
  const { game, title = DEFAULT_TITLES[game], victim } = details;
  const lists = Object.fromEntries(PACKS.map((pack) => [pack, cast[pack].entries.map(({ name }) => name)]));
  const checked = checkEdition({ format: 1, game, title, victim, ...lists }, ({ path: [field, index] }) => {
    const column = PACKS.filter((pack) => pack === field).map((pack) => cast[pack])[0];
    return (typeof index === 'number' ? column?.entries[index] : column)?.cell;
  });
  const problems = [...cast.problems.slice(0, 50), ...(checked.ok ? [] : (checked.refusal.problems ?? []))];
  return problems.length > 0 ? refuseAll('malformed', problems) : checked;
}
