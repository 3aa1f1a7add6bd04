import { range } from '../../core/lists.js';
import { foldName } from '../../formats/names.js';
import { type Cell, MAX_COLUMNS, type Rows, textOf } from '../../formats/sheet.js';
import { PACKS, type Pack } from '../limits.js';

/** Which column is what. A pack's names may be spread over several, such as a first name and a last. */
export interface Columns extends Readonly<Record<Pack, readonly number[]>> {
  /** The row of headings, or -1 if there is none. */
  readonly header: number;
}

/** Headings to use in place of ours. "First name+Last name" joins two. */
export type Wanted = Partial<Record<Pack, string>>;

/** Any of these words, as `foldName` leaves them, with or without a plural's s. */
function anyOf(words: string): RegExp {
  return new RegExp(`^(${words.split(' ').map(foldName).join('|')})s?$`);
}

/** In each of the page's languages. */
const OURS: Readonly<Record<Pack, RegExp>> = {
  suspects: anyOf(
    'suspect cultist Verdächtige Verdächtiger Kultist Kultisten cultiste sospechoso sectario cultista suspeito ' +
      'podejrzany podejrzani kultysta kultyści 容疑者 狂信者 信者 嫌疑人 教徒 邪教徒 المشتبهبهم مشتبهبهم المشتبهبه الأتباع أتباع',
  ),
  weapons: anyOf('weapon Waffe Waffen Tatwaffe Tatwaffen arme arma broń bronie 凶器 武器 الأسلحة أسلحة السلاح سلاح'),
  rooms: anyOf(
    'room location Raum Räume Ort Orte pièce salle lieu lieux sala habitación habitaciones lugar lugares cômodo local ' +
      'locais pokój pokoje pomieszczenie pomieszczenia miejsce miejsca 部屋 場所 房间 地点 الغرف غرف الغرفة غرفة الأماكن أماكن المواقع مواقع',
  ),
};
/** Those of staff lists and guest lists, as `foldName` leaves them. */
const USUAL = {
  whole:
    /^((full|display|employee|staff|guest|student)?names?|employees?|guests?|person|people|attendees?|nom|nome|nombre|naam|imieinazwisko|фио|姓名|氏名|名前)$/,
  first: /^((first|given|fore|preferred)(names?)?|vorname|prenom|voornaam|imie|имя)$/,
  last: /^((last|family|sur)(names?)?|nachname|nomdefamille|apellidos?|cognome|achternaam|nazwisko|фамилия)$/,
  place:
    /^(department|dept|team|office|site|division|abteilung|service|departamento|afdeling|dzial|отдел|部门|部署)s?$/,
  thing: /^(desk)?(toy|object|item|prop)s?$/,
  other: /^((employee|staff)?(id|number)|email(address)?|phone|(job)?title|role|manager|startdate)$/,
};
/** How far down the headings may be. */
export const MAX_TITLE_ROWS = 100;

function folded(cell: Cell): string {
  return typeof cell === 'string' && cell.length < 100 ? foldName(cell) : '';
}

/** The pack that one of our headings names, in any case, singular or plural. */
export function packOfHeading(cell: Cell = ''): Pack | undefined {
  const heading = folded(cell);
  return PACKS.find((pack) => OURS[pack].test(heading));
}

/** The first of the top rows that scores highest. */
function bestRow(
  rows: Rows,
  score: (headings: string[]) => number,
): { row: number; headings: string[]; score: number } {
  return rows.slice(0, MAX_TITLE_ROWS).reduce(
    (best, cells, row) => {
      const headings = cells.slice(0, MAX_COLUMNS).map(folded);
      return score(headings) > best.score ? { row, headings, score: score(headings) } : best;
    },
    { row: -1, headings: [] as string[], score: 0 },
  );
}

function columnsHeaded(headings: readonly string[], pack: Pack, wanted?: string): number[] {
  if (wanted === undefined) return headings.flatMap((heading, column) => (OURS[pack].test(heading) ? column : []));
  const find = (heading: string): number => (heading.trim() === '' ? -1 : headings.indexOf(foldName(heading)));
  const parts = find(wanted) >= 0 ? [find(wanted)] : wanted.split('+').map(find);
  return parts.includes(-1) ? [] : parts;
}

/** The columns with our headings, or with those that are wanted instead. */
export function headedColumns(rows: Rows, wanted: Wanted = {}): Columns {
  const { row, headings } = bestRow(
    rows,
    (cells) => PACKS.filter((pack) => columnsHeaded(cells, pack, wanted[pack]).length > 0).length,
  );
  const of = (pack: Pack): number[] => columnsHeaded(headings, pack, wanted[pack]);
  return { header: row, suspects: of('suspects'), weapons: of('weapons'), rooms: of('rooms') };
}

export function packsIn(columns: Columns): Pack[] {
  return PACKS.filter((pack) => columns[pack].length > 0);
}

/** The row with the most headings that we know, ours or not, and how many that is. */
export function knownHeadings(rows: Rows): ReturnType<typeof bestRow> {
  const known = [...Object.values(OURS), ...Object.values(USUAL)];
  const isKnown = (heading: string): boolean => known.some((pattern) => pattern.test(heading));
  return bestRow(rows, (headings) => headings.filter(isKnown).length);
}

/** The first of the fullest rows, which is below any title. */
export function firstFullRow(rows: Rows): number {
  return bestRow(rows, (cells) => cells.filter(Boolean).length).row;
}

const isWorded = (text: string): boolean => /\p{L}/u.test(text) && !/[@\d]/.test(text);

/** Unknown headings give themselves away by standing over numbers or addresses. */
function likelyHeader(rows: Rows): number {
  const row = firstFullRow(rows);
  const isOverData = (cell: Cell, column: number): boolean =>
    isWorded(textOf(cell)) && rows.slice(row + 1, row + 3).every((below) => /[@\d]/.test(textOf(below[column])));
  return rows[row]?.some(isOverData) ? row : -1;
}

/** The first column of words that mostly differ; with the next, if it holds first names alone. */
function likelyNames(body: Rows): number[] {
  const cellsIn = (column: number): string[] => body.map((cells) => textOf(cells[column]).trim()).filter(Boolean);
  const areNames = (column: number): boolean =>
    new Set(cellsIn(column).filter(isWorded)).size > 0.6 * cellsIn(column).length;
  const first = range(MAX_COLUMNS).find(areNames) ?? 0;
  return areNames(first + 1) && !cellsIn(first).some((name) => name.includes(' ')) ? [first, first + 1] : [first];
}

/** A first guess at any sheet, for its owner to correct. */
export function proposeColumns(rows: Rows): Columns {
  const known = knownHeadings(rows);
  // Further down, "Office" or "Manager" is only somebody's room or job.
  const isHeaded = known.row >= 0 && (known.row <= firstFullRow(rows) || known.score > 2);
  const [header, headings] = isHeaded ? [known.row, known.headings] : [likelyHeader(rows), []];
  const body = rows.slice(header + 1, header + 1 + MAX_TITLE_ROWS);
  const find = (...patterns: RegExp[]): number[] =>
    patterns
      .flatMap((pattern) => headings.flatMap((heading, column) => (pattern.test(heading) ? column : [])))
      .slice(0, 1);
  const parts = [...new Set([...find(USUAL.first, USUAL.whole), ...find(USUAL.last, USUAL.whole)])];
  const holdsAll = (column: number): boolean =>
    parts.every((other) => textOf(body[0]?.[column]).includes(textOf(body[0]?.[other])));
  const whole = find(USUAL.whole).filter((column) => parts.includes(column) && holdsAll(column));
  const [weapons, rooms] = [find(OURS.weapons, USUAL.thing), find(OURS.rooms, USUAL.place)];
  const unclaimed = likelyNames(body).filter((column) => ![...weapons, ...rooms].includes(column));
  const suspects = [find(OURS.suspects), whole, parts, unclaimed].find((found) => found.length > 0) ?? [];
  return { header, suspects, weapons, rooms };
}
