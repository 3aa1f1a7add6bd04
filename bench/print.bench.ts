import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../src/core/lists.js';
import { bin } from '../test/support/cli.js';
import { figure, heading, millisecondsOf, percentile, ratio } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'foulplay-'));
const [largest, out] = [join(folder, 'largest.json'), join(folder, 'kit.pdf')];

const NAMES = ['Łukasz Żółć-Wiśniewski', 'Nguyễn Thị Phương Thảo', 'Αλέξανδρος Παπαδόπουλος', 'Жанна Щербакова'];
const pack = (count: number, first: number): string[] =>
  range(count).map((index) => `${NAMES[index % NAMES.length]} ${first + index}`);
const cast = { suspects: pack(32, 100), weapons: pack(12, 200), rooms: pack(12, 300) };
writeFileSync(largest, JSON.stringify({ format: 1, game: 'cthluedo', title: 'The largest edition', ...cast }));

heading('foulplay print --backs, from start to exit (median of 3 alternating runs)');
const KITS = [
  ['Clou', 'clou'],
  ['Cthluedo', 'cthluedo'],
  ['The largest edition: 120 cards in four scripts', largest],
] as const;
const runs = range(3).map(() =>
  KITS.map(([, edition]) => ({
    time: millisecondsOf(() => execFileSync(process.execPath, [bin, 'print', edition, '--backs', '--out', out])),
    bytes: statSync(out).size,
  })),
);
for (const [kit, [name]] of KITS.entries()) {
  figure(
    name,
    percentile(
      runs.map((run) => run[kit].time),
      0.5,
    ) / 1000,
    's',
  );
  figure('  its PDF', runs[0][kit].bytes / 1000, 'kB');
}
ratio(
  "The largest kit's time against Clou's, which has 27 cards",
  runs.map((run) => run[2].time / run[0].time),
  { atMost: 4 },
);
rmSync(folder, { recursive: true });
