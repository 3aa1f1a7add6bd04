import Papa from 'papaparse';
import { type Outcome, type Problem, problem, refuse, refuseAll } from '../../core/refusal.js';
import { quote } from '../../formats/names.js';
import { decodeText } from '../../formats/text.js';
import { MAX_CAST_BYTES } from '../limits.js';
import { type Cast, castOf, findHeader, MAX_ROWS, MAX_TITLE_ROWS } from './cast.js';
import { castWords } from './words.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Far more than any cast, and little enough to parse four ways. */
const MAX_TEXT_LENGTH = 2 ** 18;

/** Mends the quoting of a sheet that was typed by hand: a space before a quote, or a cell like `"Big" Al`. */
function requoted(text: string, delimiter: string): string {
  const start = `(^|[${delimiter}])`;
  const nickname = new RegExp(`${start}("[^"\\n${delimiter}]+" +[^\\s${delimiter}][^\\n${delimiter}]*)`, 'gm');
  return text
    .replace(new RegExp(`${start} +"`, 'gm'), '$1"')
    .replace(/" +$/, '"')
    .replace(nickname, (_, before: string, cell: string) => `${before}"${cell.replaceAll('"', '""')}"`);
}

function parse(text: string, delimiter: string, rows: number): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(requoted(text, delimiter), { delimiter, newline: '\n', preview: rows });
}

/** A row longer than the headings has had a name cut in two, which pushes the others into the wrong columns. */
function overflows(rows: readonly (readonly string[])[], delimiter: string): Problem[] {
  const header = findHeader(rows);
  const width = rows[header.row]?.length ?? 0;
  if (header.found < 3 || delimiter === '\t') return [];
  return rows.flatMap((cells, row) => {
    const extra = row > header.row ? cells.slice(width).find((cell) => cell.trim() !== '') : undefined;
    if (extra === undefined) return [];
    return problem(
      castWords.pastLastColumn({ text: quote(extra), delimiter: quote(delimiter) }),
      castWords.row({ row: row + 1 }),
    );
  });
}

/** A cast from CSV or TSV. The delimiter is the one that finds the headings, so a title above them cannot mislead. */
export function readCastText(source: string): Outcome<Cast> {
  if (source.length > MAX_TEXT_LENGTH)
    return refuse('too-large', castWords.tooMuchText({ kilobytes: MAX_TEXT_LENGTH / 1024 }));
  const text = source.replace(/\r{0,2}\n|\r/g, '\n');
  const headings = DELIMITERS.map((delimiter) => findHeader(parse(text, delimiter, MAX_TITLE_ROWS).data).found);
  const delimiter = DELIMITERS[headings.indexOf(Math.max(...headings))] ?? ',';
  const { data, errors } = parse(text, delimiter, MAX_ROWS + 1);
  const [misquoted] = errors;
  if (misquoted) {
    return refuseAll('malformed', [problem(castWords.openQuote(), castWords.row({ row: (misquoted.row ?? 0) + 1 }))]);
  }
  const cast = castOf([data]);
  return cast.ok ? { ok: true, value: { ...cast.value, problems: overflows(data, delimiter) } } : cast;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
}

/** A cast from a CSV, TSV or xlsx file, told apart by what it holds rather than by its name. */
export async function readCast(bytes: Uint8Array): Promise<Outcome<Cast>> {
  if (bytes.length > MAX_CAST_BYTES)
    return refuse('too-large', castWords.tooLarge({ megabytes: MAX_CAST_BYTES / 2 ** 20 }));
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11) {
    return refuse('malformed', castWords.oldWorkbook());
  }
  if (isZip(bytes)) {
    const sheets = await (await import('../../formats/workbook.js')).readWorkbook(bytes);
    return sheets.ok ? castOf(sheets.value) : sheets;
  }
  const text = decodeText(bytes);
  return text.ok ? readCastText(text.value) : text;
}
