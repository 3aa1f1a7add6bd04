import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../support/cli.js';
import { libraryExamples } from '../support/manual.js';

const scratch = mkdtempSync(join(tmpdir(), 'foulplay-package-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const run = async (cwd, command, ...args) =>
  (await promisify(execFile)(command, args, { cwd, maxBuffer: 2 ** 26 })).stdout;

async function tarball() {
  const packed = await run(root, 'npm', 'pack', '--silent', '--pack-destination', scratch);
  return join(scratch, packed.trim().split('\n').at(-1));
}

describe.each([
  ['a tarball', tarball],
  ['a git URL, which gives the last commit', () => `git+${pathToFileURL(root)}`],
])('installed into an empty folder from %s', (source, locate) => {
  const folder = join(scratch, source.split(' ')[1]);
  const bin = join(folder, 'node_modules/.bin/foulplay');

  beforeAll(async () => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', await locate());
  });

  test("serves the page and a game of bots, keeping its data in the platform's folder", async () => {
    const env = { ...process.env, HOME: folder, XDG_DATA_HOME: join(folder, 'data') };
    const server = spawn(bin, ['serve', '--port', '0'], { cwd: folder, env });
    onTestFinished(async () => {
      if (server.kill()) await once(server, 'close');
    });
    const url = await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => /ready at http/.test(text) && resolve(/http:\S+/.exec(text)[0]));
      server.on('close', () => reject(new Error('The server did not start')));
    });
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())[1];
    expect((await fetch(url + script)).headers.get('content-type')).toContain('javascript');

    const seats = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, bot: 'hard' }));
    const body = JSON.stringify({ edition: 'clou', seats, pace: 0 });
    const { id } = await (
      await fetch(`${url}/api/tables`, { method: 'POST', headers: { 'content-type': 'application/json' }, body })
    ).json();
    const table = await (await fetch(`${url}/api/tables/${id}?after=5`)).json();
    expect(table.seen).toBeGreaterThan(5);
    const usual = process.platform === 'darwin' ? 'Library/Application Support/foulplay' : 'data/foulplay';
    expect(existsSync(join(folder, usual, 'foulplay.db'))).toBe(true);
  });

  test('simulates', async () => {
    const summary = JSON.parse(
      await run(folder, bin, 'simulate', 'clou', '--bots', 'hard,easy', '--games', '4', '--json'),
    );
    expect(summary.wins[0] + summary.wins[1] + summary.noWinner).toBe(4);
  });

  test('prints, with its fonts', async () => {
    await run(folder, bin, 'print', 'cthluedo', '--out', 'kit.pdf');
    expect(readFileSync(join(folder, 'kit.pdf'), 'latin1')).toMatch(/^%PDF.*\/FontFile/s);
  });

  test('solves', async () => {
    const notes = join(root, 'test/cases/notes/3-players-10-turns.json');
    const { deals } = JSON.parse(readFileSync(notes.replace('.json', '.expected.json'), 'utf8'));
    expect(JSON.parse(await run(folder, bin, 'solve', notes, '--json')).deals / deals).toBeCloseTo(1, 9);
  });

  test('is a typed library', async () => {
    for (const { code, prints } of libraryExamples()) {
      expect(await run(folder, process.execPath, '--input-type=module', '--eval', code)).toBe(prints);
    }
    const typed = `import { BUILT_IN } from 'foulplay';\nconst title: string = BUILT_IN.clou.title;\n// @ts-expect-error\nBUILT_IN.chess;`;
    writeFileSync(join(folder, 'typed.ts'), typed);
    expect(
      await run(
        folder,
        join(root, 'node_modules/.bin/tsc'),
        '--noEmit',
        '--strict',
        '--module',
        'nodenext',
        '--target',
        'es2023',
        'typed.ts',
      ),
    ).toBe('');
  });
});
