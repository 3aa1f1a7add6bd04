import { generateBoard } from '../src/board/generate.js';
import { range } from '../src/core/lists.js';
import type { Outcome } from '../src/core/refusal.js';
import { editionOfCast } from '../src/edition/cast/cast.js';
import { readCast } from '../src/edition/cast/read-cast.js';
import { readEdition } from '../src/edition/read.js';
import { workbook } from '../test/support/workbook.js';
import { figure, heading, millisecondsOf, percentile } from './support.js';

heading('Making a board');
for (const rooms of [4, 8, 12]) {
  const times = range(40).map((seed) => millisecondsOf(() => generateBoard({ game: 'cthluedo', rooms, seed })));
  figure(`${rooms} rooms, median`, percentile(times, 0.5), 'ms');
  figure(`${rooms} rooms, slowest of ${times.length}`, Math.max(...times), 'ms');
}

async function fromSheet(file: Uint8Array): Promise<Outcome<unknown>> {
  const cast = await readCast(file);
  return cast.ok ? editionOfCast(cast.value, { game: 'clou' }) : cast;
}

const HEADINGS = 'Suspects,Weapons,Rooms\n';
const edition = (text: string) => async () => readEdition(text);
const sheet = (file: string | Uint8Array) => () => fromSheet(Buffer.from(file));
const HOSTILE = {
  'edition: a million brackets': edition('['.repeat(1e6)),
  'edition: a million words': edition(`[${'a,'.repeat(1e6)}]`),
  'edition: 15,000 fields': edition(
    range(15_000)
      .map((n) => `k${n}: 1\n`)
      .join(''),
  ),
  'edition: 90,000 stray commas': edition(`[${','.repeat(90_000)}]`),
  'edition: an 8 MB name': edition(`title: "${'a'.repeat(8e6)}"`),
  'edition: 8 MB of escapes': edition(`title: "${'\\q'.repeat(4e6)}"`),
  'sheet: 9,000 rows': sheet(HEADINGS + 'a,b,c\n'.repeat(9000)),
  'sheet: 250,000 quotes': sheet(HEADINGS + '"a'.repeat(125_000)),
  'sheet: 250,000 spaces': sheet(`${HEADINGS}"${' '.repeat(250_000)}a`),
  'workbook: a 64 MB zip bomb': sheet(workbook(' '.repeat(2 ** 26))),
  'workbook: 900,000 tags': sheet(workbook('<a/>'.repeat(900_000))),
};

heading('Refusing a hostile file');
for (const [name, read] of Object.entries(HOSTILE)) {
  const start = performance.now();
  if ((await read()).ok) throw new Error(`${name} was accepted`);
  figure(name, performance.now() - start, 'ms');
}
