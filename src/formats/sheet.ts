/** What is not a name as typed: a spreadsheet makes a date of "May 4", and may save a formula without its result. */
export interface OddCell {
  readonly kind: 'date' | 'formula';
  readonly text: string;
}

export type Cell = string | OddCell;
export type Rows = readonly (readonly Cell[])[];

/** One tab of a workbook, or all of a text file. */
export interface Sheet {
  readonly name: string;
  readonly rows: Rows;
  /** What parted the cells, if it was text. */
  readonly delimiter?: string;
}

export const MAX_ROWS = 10_000;
export const MAX_COLUMNS = 52;

export function textOf(cell: Cell = ''): string {
  return typeof cell === 'string' ? cell : cell.text;
}

/** "A" to "AZ". */
export function columnLetters(column: number): string {
  return `${column < 26 ? '' : 'A'}${String.fromCharCode(65 + (column % 26))}`;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
}

/** By what the file holds rather than by its name. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return isZip(bytes) || (bytes[0] === 0xd0 && bytes[1] === 0xcf && bytes[2] === 0x11 && bytes[3] === 0xe0);
}
