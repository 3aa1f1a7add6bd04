import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { foulplay, scratchFolder } from './support/cli.js';

it('replaces its own site, and leaves other files alone', async () => {
  const out = scratchFolder();
  writeFileSync(join(out, 'CNAME'), 'example.org');
  expect(await foulplay('site', '--out', out)).toMatchObject({ code: 0, stdout: '' });
  writeFileSync(join(out, 'assets/old.js'), '');
  expect((await foulplay('site', '--out', out, '--server', 'https://games.example.org/')).code).toBe(0);
  const page = readFileSync(join(out, 'index.html'), 'utf8');
  expect(page).toContain('<meta name="site" content="https://games.example.org" />');
  expect(page).not.toMatch(/(src|href)="\//);
  const there = ['CNAME', 'sw.js', 'emblems/stapler.txt', 'assets/old.js'].map((name) => existsSync(join(out, name)));
  expect(there).toEqual([true, true, true, false]);
});

it("refuses somebody else's site, a file, and an address that no server can have", async () => {
  const out = scratchFolder();
  const index = join(out, 'index.html');
  writeFileSync(index, 'mine');
  const [theirs, file, address] = await Promise.all([
    foulplay('site', '--out', out),
    foulplay('site', '--out', index),
    foulplay('site', '--out', out, '--server', 'javascript:alert(1)'),
  ]);
  expect(theirs).toMatchObject({ code: 1, stderr: expect.stringContaining('is no Foul Play site') });
  expect(file).toMatchObject({ code: 1, stderr: expect.stringContaining('is a file') });
  expect(address).toMatchObject({ code: 2, stderr: expect.stringContaining('such as https://') });
  expect(readFileSync(index, 'utf8')).toBe('mine');
});
