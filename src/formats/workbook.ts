import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { fileWords } from './words.js';

/** Rows of cells. A spreadsheet turns a name such as "May 4" into a date. */
export type Sheet = readonly (readonly (string | Date)[])[];

const MAX_UNPACKED_BYTES = 4 * 2 ** 20;
const MAX_PARTS = 300;
const MAX_SHEETS = 30;
/** Deflate expands at most a thousandfold, so this much input overshoots the limit by little. */
const SIP = 1024;
/** Up to column AZ and row 9999. The library fills in every cell before the furthest one. */
const NEAR_ADDRESS = /^(A?[A-Z])?\d{1,4}$/;

const DAMAGED = refuse('malformed', fileWords.workbookDamaged());
const TOO_LARGE = refuse('too-large', fileWords.workbookTooLarge());

/** The XML parts, measured as they unpack, because the sizes that a zip file declares may be lies. */
function unpack(bytes: Uint8Array): Outcome<Map<string, string>> {
  const parts = new Map<string, Uint8Array[]>();
  let [size, count, unfinished] = [0, 0, 0];
  const zip = new Unzip((file) => {
    if (++count > MAX_PARTS || !/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    unfinished++;
    file.ondata = (error, chunk, last) => {
      if (error) return;
      size += chunk.length;
      chunks.push(chunk);
      if (last) unfinished--;
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SIP) {
    zip.push(bytes.slice(start, start + SIP), start + SIP >= bytes.length);
    if (size > MAX_UNPACKED_BYTES || count > MAX_PARTS) return TOO_LARGE;
  }
  if (unfinished > 0) return DAMAGED;
  return accept(
    new Map([...parts].map(([name, chunks]) => [name, chunks.map((chunk) => strFromU8(chunk, true)).join('')])),
  );
}

/** Spreadsheets save formatted but empty cells and rows, as far down as row 1048576. */
function withoutBlanks(xml: string): string {
  return xml.replace(/<c [^<>]*\/>/g, '').replace(/<row [^<>]*(\/>|><\/row>)/g, '');
}

function isModest(xml: string): boolean {
  const tags = xml.match(/<([^\s<>]{0,99}:)?(row|c)\s[^<]*/g) ?? [];
  const addresses = tags.flatMap((tag) => [...tag.matchAll(/[\s:"']r\s*=\s*["']([^"']*)/g)]);
  const sheets = xml.match(/[<:]sheet\s/g) ?? [];
  return sheets.length <= MAX_SHEETS && addresses.every(([, address = '']) => NEAR_ADDRESS.test(address));
}

function cellOf(value: unknown): string | Date {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return value instanceof Date ? value : String(value ?? '');
}

/** Each sheet of an xlsx file. */
export async function readWorkbook(bytes: Uint8Array): Promise<Outcome<Sheet[]>> {
  try {
    const parts = unpack(bytes);
    if (!parts.ok) return parts;
    const trimmed = [...parts.value].map(([name, xml]) => [name, withoutBlanks(xml)] as const);
    if (!trimmed.every(([, xml]) => isModest(xml))) return TOO_LARGE;
    const safe = zipSync(Object.fromEntries(trimmed.map(([name, xml]) => [name, strToU8(xml, true)])), { level: 0 });
    const sheets = await readXlsxFile(safe, { parseNumber: (digits) => digits.replace(/\.0+$/, '') });
    return accept(sheets.map(({ data }) => data.map((row) => row.map(cellOf))));
  } catch {
    // Both libraries throw at a damaged file.
    return DAMAGED;
  }
}
