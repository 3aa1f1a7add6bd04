import Papa from 'papaparse';
import { accept, type Outcome, problem, refuse, refuseAll } from '../../core/refusal.js';
import { isWorkbook, MAX_ROWS, type Sheet } from '../../formats/sheet.js';
import { decodeText } from '../../formats/text.js';
import { MAX_CAST_BYTES } from '../limits.js';
import { type Cast, castOf } from './cast.js';
import { headedColumns, knownHeadings, MAX_TITLE_ROWS, packsIn, type Wanted } from './columns.js';
import { castSheetWords } from './words.js';

/** The least likely to be part of a name come first. */
const DELIMITERS = ['\t', ';', '|', ','];
/** Far more than any cast, and little enough to parse four ways. */
const MAX_TEXT_LENGTH = 2 ** 18;

/** What a file or a paste holds. */
export interface Sheets {
  readonly sheets: readonly Sheet[];
  /** The code page that it was read in, if it was not Unicode. */
  readonly codePage?: string;
}

/** Mends the quoting of a sheet that was typed by hand: spaces around a quoted cell, or a cell like `"Big" Al`. */
function requoted(text: string, delimiter: string): string {
  const quoted = `("[^"]*(?:""[^"]*)*") *(?=[${delimiter}]|$)`;
  const nickname = `("[^"\\n${delimiter}]+" +[^\\s${delimiter}][^\\n${delimiter}]*)`;
  return text.replace(
    new RegExp(`(^|[${delimiter}]) *(?:${quoted}|${nickname})`, 'gm'),
    (_, before: string, sound: string | undefined, bare: string) =>
      before + (sound ?? `"${bare.replaceAll('"', '""')}"`),
  );
}

function parse(text: string, delimiter: string, rows: number): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(requoted(text, delimiter), { delimiter, newline: '\n', preview: rows });
}

/** The delimiter that finds the headings, so that a title above them cannot mislead; or else that parts most rows. */
function delimiterOf(text: string, wanted: Wanted): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rows = parse(text, delimiter, MAX_TITLE_ROWS).data;
    const parted = rows.filter((cells) => cells.length > 1).length / (MAX_TITLE_ROWS + 1);
    return 100 * packsIn(headedColumns(rows, wanted)).length + knownHeadings(rows).score + parted;
  });
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ',';
}

/** CSV or TSV. */
export function readSheetText(source: string, wanted: Wanted = {}): Outcome<Sheet> {
  if (source.length > MAX_TEXT_LENGTH)
    return refuse('too-large', castSheetWords.tooMuchText({ kilobytes: MAX_TEXT_LENGTH / 1024 }));
  const text = source.replace(/\r{0,2}\n|\r/g, '\n');
  const delimiter = delimiterOf(text, wanted);
  const { data, errors } = parse(text, delimiter, MAX_ROWS + 1);
  const [misquoted] = errors;
  if (!misquoted) return accept({ name: '', rows: data, delimiter });
  return refuseAll('malformed', [
    problem(castSheetWords.openQuote(), castSheetWords.row({ row: (misquoted.row ?? 0) + 1 })),
  ]);
}

export interface SheetOptions extends Wanted {
  /** A code page, in place of the one that would be guessed. */
  readonly encoding?: string;
}

/** A CSV, TSV, xlsx, xls or ods file. */
export async function readSheets(bytes: Uint8Array, options: SheetOptions = {}): Promise<Outcome<Sheets>> {
  if (bytes.length > MAX_CAST_BYTES)
    return refuse('too-large', castSheetWords.tooLarge({ megabytes: MAX_CAST_BYTES / 2 ** 20 }));
  if (isWorkbook(bytes)) {
    const sheets = await (await import('../../formats/workbook.js')).readWorkbook(bytes);
    return sheets.ok ? accept({ sheets: sheets.value }) : sheets;
  }
  const decoded = await decodeText(bytes, options.encoding);
  if (!decoded.ok) return decoded;
  const sheet = readSheetText(decoded.value.text, options);
  return sheet.ok ? accept({ sheets: [sheet.value], codePage: decoded.value.codePage }) : sheet;
}

export async function readCast(
  bytes: Uint8Array,
  options: SheetOptions = {},
): Promise<Outcome<Cast & Pick<Sheets, 'codePage'>>> {
  const read = await readSheets(bytes, options);
  if (!read.ok) return read;
  const cast = castOf(read.value.sheets, options);
  return cast.ok ? accept({ ...cast.value, codePage: read.value.codePage }) : cast;
}
