import { unzipSync } from 'fflate';
import { type CellValue, type Cell as Details, EncryptedFileError, formatValue, read, type Sheet as Tab } from 'hucre';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { type Cell, columnLetters, isZip, MAX_COLUMNS, MAX_ROWS, type Sheet } from './sheet.js';
import { fileWords } from './words.js';

const MAX_UNPACKED_BYTES = 48 * 2 ** 20;
const MAX_TABS = 30;
/** One row more than is allowed, to tell that there are too many. */
const OPTIONS = { range: `A1:${columnLetters(MAX_COLUMNS - 1)}${MAX_ROWS + 1}`, readStyles: true };
/** A spreadsheet keeps no more. */
const DIGITS = 15;

/** The library holds each part to its declared size, unless that is nothing; then deflate may expand it a thousandfold. */
function unpackedSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }) {
      total += originalSize || size * 1032;
      return false;
    },
  });
  return total;
}

function cellOf(value: CellValue, details: Details | undefined): Cell {
  if (value === null) return details?.formula ? { kind: 'formula', text: `=${details.formula}` } : '';
  if (value instanceof Date) return { kind: 'date', text: value.toJSON()?.slice(0, 10) ?? '?' };
  if (typeof value === 'string') return value;
  return formatValue(
    typeof value === 'number' ? Number(value.toPrecision(DIGITS)) : value,
    details?.style?.numFmt ?? '',
  );
}

function sheetOf({ name, rows, cells }: Tab): Sheet {
  const shown = rows
    .slice(0, MAX_ROWS + 1)
    .map((values, row) =>
      Array.from(values.slice(0, MAX_COLUMNS), (value, column) =>
        cellOf(value ?? null, cells?.get(`${row},${column}`)),
      ),
    );
  while (shown.at(-1)?.every((cell) => cell === '')) shown.pop();
  return { name, rows: shown };
}

/** One tab that cannot be read, such as a chart, fails the lot; then each is read on its own. */
async function readTabs(bytes: Uint8Array): Promise<Tab[]> {
  let count = 0;
  try {
    return (await read(bytes, { ...OPTIONS, sheets: () => ++count <= MAX_TABS })).sheets;
  } catch (error) {
    const tabs: Tab[] = [];
    for (let index = 0; index < Math.min(count, MAX_TABS); index++) {
      tabs.push(...((await read(bytes, { ...OPTIONS, sheets: [index] }).catch(() => null))?.sheets ?? []));
    }
    if (tabs.length === 0) throw error;
    return tabs;
  }
}

/** The tabs of an xlsx, xls or ods file, with hidden ones last and each cell as the spreadsheet shows it. */
export async function readWorkbook(bytes: Uint8Array): Promise<Outcome<Sheet[]>> {
  try {
    if (isZip(bytes) && unpackedSize(bytes) > MAX_UNPACKED_BYTES)
      return refuse('too-large', fileWords.workbookTooLarge());
    const isHidden = (tab: Tab): number => Number(Boolean(tab.hidden || tab.veryHidden));
    return accept((await readTabs(bytes)).sort((a, b) => isHidden(a) - isHidden(b)).map(sheetOf));
  } catch (error) {
    // The library has no class of error for a tab that spans too many cells.
    if (/spans .* limit/.test(String(error))) return refuse('too-large', fileWords.workbookTooLarge());
    return refuse(
      'malformed',
      error instanceof EncryptedFileError ? fileWords.workbookLocked() : fileWords.workbookDamaged(),
    );
  }
}
