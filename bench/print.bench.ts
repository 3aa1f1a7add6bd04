import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../src/core/lists.js';
import { bin } from '../test/support/cli.js';
import { figure, heading, millisecondsOf, percentile, target } from './support.js';

const folder = mkdtempSync(join(tmpdir(), 'foulplay-'));
const [largest, out] = [join(folder, 'largest.json'), join(folder, 'kit.pdf')];

const NAMES = ['Łukasz Żółć-Wiśniewski', 'Nguyễn Thị Phương Thảo', 'Αλέξανδρος Παπαδόπουλος', 'Жанна Щербакова'];
const pack = (count: number, first: number): string[] =>
  range(count).map((index) => `${NAMES[index % NAMES.length]} ${first + index}`);
const cast = { suspects: pack(32, 100), weapons: pack(12, 200), rooms: pack(12, 300) };
writeFileSync(largest, JSON.stringify({ format: 1, game: 'cthluedo', title: 'The largest edition', ...cast }));

heading('foulplay print --backs, from start to exit (median of 3)');
for (const [name, edition] of [
  ['Clou', 'clou'],
  ['Cthluedo', 'cthluedo'],
  ['The largest edition: 120 cards in four scripts', largest],
] as const) {
  const command = [bin, 'print', edition, '--backs', '--out', out];
  const times = range(3).map(() => millisecondsOf(() => execFileSync(process.execPath, command)));
  target(name, percentile(times, 0.5) / 1000, 's', { atMost: 3 });
  figure('  its PDF', statSync(out).size / 1000, 'kB');
}
rmSync(folder, { recursive: true });
