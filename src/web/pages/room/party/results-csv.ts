/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_PLAIN_TEXT = /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*\W*\d/iu;

/** Where semicolons part the columns, a cell may begin after one. */
const FORMULA_INSIDE = /([;\t]\s*"*)([=+@-])/g;

type Cell = string | number | null;

function cellOf(value: Cell): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = (NOT_PLAIN_TEXT.test(value) ? `'${value}` : value).replace(FORMULA_INSIDE, "$1'$2");
  return `"${text.replaceAll('"', '""')}"`;
}

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row) => `${row.map(cellOf).join(',')}\r\n`).join('')}`;
}
