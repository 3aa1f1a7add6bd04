import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { complaints } from '../../../test/support/editions.js';
import { fuzzRuns } from '../../../test/support/fuzz.js';
import { rowsXml, workbook } from '../../../test/support/workbook.js';
import { orThrow } from '../../core/refusal.js';
import { deckOf } from '../edition.js';
import { castIn, editionOfCast } from './cast.js';
import { proposeColumns } from './columns.js';
import { readCast, readSheetText } from './read-cast.js';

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
    ['xlsx, after a tab of 12,000 rows', workbook(rowsXml(Array(12_000).fill([1])), rowsXml(ROWS))],
    ['xlsx, formatted to the last row', workbook(`${rowsXml(ROWS)}<row r="1048576"><c r="XFD1048576" s="0"/></row>`)],
  ])('%s', async (_, file) => {
    expect(await editionOf(file)).toEqual(await editionOf(CSV));
  });
});

const suspectsIn = async (file: Uint8Array, options = {}) =>
  orThrow(await readCast(file, options)).suspects.entries.map(({ name }) => name);

test('a number reads as the sheet shows it', async () => {
  const cells = ['<v>1.1000000000000001</v>', '<v>0.30000000000000004</v>', '<v>7</v>'].map(
    (value, index) => `<row r="${index + 2}"><c r="A${index + 2}" s="${index === 2 ? 2 : 0}">${value}</c></row>`,
  );
  expect(await suspectsIn(workbook(rowsXml([ROWS[0]]) + cells.join('')))).toEqual(['1.1', '0.3', '7.00']);
});

test.each([
  ['windows-1250', 'Jiří Dvořák,Šárka Černá,Růžena'],
  ['windows-1251', 'Иван Петров,Ольга,Бухгалтер Нина'],
  ['koi8-r', 'Иван Петров,Ольга,Бухгалтер Нина'],
  ['macintosh', 'Zoë Müller,François,Hélène'],
  ['windows-1252', 'Søren,José,Françoise Lefèvre'],
  ['shift_jis', 'さくら,山田太郎,佐藤花子'],
  ['gb18030', '王小明,李华,张经理'],
  ['big5', '王小明,李華,張經理'],
  ['euc-kr', '김민준,이서연,박지훈'],
])('a sheet in %s is read, and says that its code page was guessed', async (codePage, names) => {
  const encoder = /^(win|koi|mac)/.test(codePage) ? createSinglebyteEncoder : createMultibyteEncoder;
  const file = encoder(codePage)(`Suspects,Weapons,Rooms\n${names.replaceAll(',', '\n')}`);
  expect(await suspectsIn(file)).toEqual(names.split(','));
  expect(orThrow(await readCast(file)).codePage).toBe(codePage);
});

test('a code page that is given is believed', async () => {
  const file = Buffer.from('Suspects,Weapons,Rooms\nAy\xfee', 'latin1');
  expect(await suspectsIn(file, { encoding: 'windows-1254' })).toEqual(['Ayşe']);
});

test('other columns are joined, and name a room once but a person each time', async () => {
  const file = Buffer.from('Last;First;Team;Toy\nLi;Wen;IT;Mug\nLi;Wen;it;Pen\nRao;Priya;Sales;');
  const wanted = { suspects: 'first+LAST', weapons: 'Toy', rooms: 'Team' };
  expect(await suspectsIn(file, wanted)).toEqual(['Wen Li', 'Wen Li', 'Priya Rao']);
  expect(orThrow(await readCast(file, wanted)).rooms.entries.map(({ name }) => name)).toEqual(['IT', 'Sales']);
  expect(complaints(await readCast(file, { ...wanted, rooms: 'Site' }))[0]).toContain('No column is headed "Site".');
});

test.each([
  ['Employee ID\tFirst name\tLast name\tDepartment\n1041\tPriya\tRao\tSales', [1, 2], [3]],
  ['Staff, 2026\nSurname;Given name;Location\nRao;Priya;Leeds', [1, 0], [2]],
  ['Team,Name,Surname\nSales,Priya,Rao', [1, 2], [0]],
  ['First name,Full name\nPriya,Priya Rao', [1], []],
  ['Nr,Kuka,Osasto\n1,Priya Rao,Myynti\n2,Wen Li,Myynti', [1], []],
  ['Priya Rao\tClerk\tRoof\nWen Li\tManager\tOffice', [0], []],
  ['E1\tPriya\tRao\tp@example.com\nE2\tWen\tLi\tw@example.com', [1, 2], []],
])('the columns proposed for %j', (text, suspects, rooms) => {
  const sheet = orThrow(readSheetText(text));
  const columns = proposeColumns(sheet.rows);
  expect(columns).toMatchObject({ suspects, rooms });
  expect(castIn(sheet, columns).suspects.entries[0].name).toBe('Priya Rao');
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
  ['is oversized', Buffer.alloc(9 * 2 ** 20, 'a'), /larger than 8 MB/],
  ['is the start of an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /not a whole xlsx, xls/],
  ['is half a workbook', workbook(rowsXml(ROWS)).subarray(0, 700), /not a whole xlsx/],
  ['is a zip bomb', workbook(' '.repeat(49 * 2 ** 20)), /too large/],
  ['has only a far-off cell', workbook('<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'), /no headings/],
  ['holds an error', CSV.replace('Mug', '#REF!'), /^cell B4: .*error "#REF!"/],
  [
    'holds a bare formula',
    workbook(`${rowsXml(ROWS)}<row r="6"><c r="A6"><f>Z1</f></c></row>`),
    /^cell A6: The formula "=Z1"/,
  ],
  ['has other headings', 'Staff\nID;Name\n1;Ann', /Its columns are "ID" and "Name"/],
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
