import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { complaints } from '../../../test/support/editions.js';
import { fuzzRuns } from '../../../test/support/fuzz.js';
import { rowsXml, workbook } from '../../../test/support/workbook.js';
import { orThrow } from '../../core/refusal.js';
import { deckOf } from '../edition.js';
import { editionOfCast } from './cast.js';
import { readCast } from './read-cast.js';

const ROWS = [
  ['Suspects', 'Weapons', 'Rooms'],
  ['Zoë', 'No', 'Café “Œuf”'],
  ['007', 'Rope, Frayed', 'Lobby'],
  ['1984', 'Mug', 'Attic'],
  ['', '', 'Roof'],
];
const DECK = {
  suspects: ['Zoë', '007', '1984'],
  weapons: ['No', 'Rope, Frayed', 'Mug'],
  rooms: ['Café “Œuf”', 'Lobby', 'Attic', 'Roof'],
};

const table = (rows: string[][], delimiter = ',', newline = '\n') =>
  rows.map((row) => row.map((cell) => (cell.includes(',') ? `"${cell}"` : cell)).join(delimiter)).join(newline);
const CSV = table(ROWS);
const CP1252: Record<string, string> = { '“': '\x93', '”': '\x94', Œ: '\x8c' };

async function editionOf(file: string | Uint8Array) {
  const cast = await readCast(typeof file === 'string' ? Buffer.from(file) : file);
  return cast.ok ? editionOfCast(cast.value, { game: 'clou' }) : cast;
}

describe('a sheet as people save it gives the same edition as a clean one', () => {
  test('the clean one', async () => {
    expect(deckOf(orThrow(await editionOf(CSV)))).toEqual(DECK);
  });

  test.each<[string, string | Uint8Array]>([
    ['semicolons', table(ROWS, ';')],
    ['tabs', table(ROWS, '\t')],
    ['a BOM', `\ufeff${CSV}`],
    ['UTF-16', Buffer.from(`\ufeff${table(ROWS, '\t', '\r\n')}`, 'utf16le')],
    ['UTF-16, big-endian and unmarked', Buffer.from(CSV, 'utf16le').swap16()],
    [
      'Windows-1252',
      Buffer.from(
        CSV.replace(/[“”Œ]/g, (sign) => CP1252[sign]),
        'latin1',
      ),
    ],
    ['CRLF', table(ROWS, ',', '\r\n')],
    ['CR', table(ROWS, ',', '\r')],
    ['accents written apart', CSV.normalize('NFD')],
    ['a title with commas above semicolons', `Our party, with weapons, rooms, and more\n\n${table(ROWS, ';')}`],
    ['a title with a stray quote', `"Murder" at Accounts\n${CSV}`],
    ["Excel's sep line", `sep=;\n${table(ROWS, ';')}`],
    ['blank rows', table(ROWS, ',', '\n\n,,\n')],
    ['columns in another order, among others', table(ROWS.map(([a, b, c], row) => ['', c, row ? 'x' : 'Notes', a, b]))],
    ['singular headings in any case', CSV.replace('Suspects,Weapons,Rooms', 'SUSPECT,weapon:,Room(s)')],
    ["Cthluedo's headings", CSV.replace('Suspects,Weapons,Rooms', 'Cultists,Weapons,Location')],
    ['stray spaces', table(ROWS, ' ,  ', '\u00a0\n ')],
    ['the headings again further down', table(ROWS.toSpliced(3, 0, ROWS[0]))],
    ['a formula that keeps zeros', CSV.replace('007', '="007"')],
    ['a code fence', `\`\`\`csv\n${CSV}\n\`\`\`\n`],
    ['xlsx', workbook(rowsXml(ROWS.map((row) => row.map((cell) => (cell === '1984' ? 1984 : cell || null)))))],
    ['xlsx, on a second sheet under a title', workbook(rowsXml([['Read me']]), rowsXml([['Party'], [], ...ROWS]))],
    ['xlsx, formatted to the last row', workbook(`${rowsXml(ROWS)}<row r="1048576"><c r="XFD1048576" s="0"/></row>`)],
  ])('%s', async (_, file) => {
    expect(await editionOf(file)).toEqual(await editionOf(CSV));
  });
});

test('every problem comes at once, with its cell', async () => {
  const sheet = `Party\n\n${CSV.replace('Mug', 'zoë').replace('Roof', '').replace('Attic', 'Attic,Dusty')}`;
  expect(complaints(await editionOf(sheet))).toEqual([
    'row 6: "Dusty" is past the last column. Put a name that holds "," in double quotes.',
    'cell C3: There are 3 rooms, and an edition has 4 to 12. Add at least 1.',
    'cell B6: "zoë" repeats the suspect "Zoë". Rename one of them.',
  ]);
});

test.each<[string, string | Uint8Array, RegExp]>([
  ['is empty', '', /empty/],
  ['is binary', Uint8Array.of(0x89, 1, 2, 3, 0, 0, 7), /not text/],
  ['has a stray control code', Buffer.from('Suspects,Weapons,Rooms\nA\x1bnn,Axe,Attic'), /line 2 holds an invisible/],
  ['has no headings', 'Ann,Axe,Attic', /no headings/],
  ['lacks a column', 'Suspects,Rooms\nAnn,Attic', /^row 1: There is no column of weapons/],
  ['has a column twice', 'Suspects,Weapons,Rooms,Locations', /^cell D1: This is a second column of rooms/],
  ['is cut off inside quotes', CSV.slice(0, CSV.indexOf('Frayed')), /^row 3: A double quote is not closed/],
  ['is oversized', Buffer.alloc(3 * 2 ** 20, 'a'), /larger than 2 MB/],
  ['is an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /old xls/],
  ['is half a workbook', workbook(rowsXml(ROWS)).subarray(0, 700), /not a whole xlsx/],
  ['is a zip bomb', workbook(' '.repeat(2 ** 23)), /too large/],
  ['has a far-off cell', workbook('<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'), /too large/],
  ['holds a date', workbook(rowsXml([...ROWS, [new Date('2026-05-04')]])), /^cell A6: .*date, "2026-05-04"/],
])('a sheet that %s is refused plainly', async (_, file, expected) => {
  expect(complaints(await editionOf(file))).toEqual([expect.stringMatching(expected)]);
});

test('a damaged sheet is read or refused, and never throws', async () => {
  const files = fc.constantFrom(Buffer.from(CSV), Buffer.from(CSV, 'utf16le'), workbook(rowsXml(ROWS)));
  const damage = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\n')))), {
    maxLength: 4,
  });
  await fc.assert(
    fc.asyncProperty(files, damage, async (file, changes) => {
      const bytes = Uint8Array.from(file);
      for (const [index, byte] of changes) bytes[index % bytes.length] = byte;
      const read = await editionOf(bytes);
      expect(read.ok ? read.value.board : read.refusal.message).not.toBe('');
    }),
    fuzzRuns(),
  );
});
