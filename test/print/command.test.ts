import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { foulplay, scratchFolder } from '../support/cli.js';
import { NAMES_ALONE } from '../support/editions.js';
import { readPdf } from '../support/pdf.js';

it('prints an edition file over an old PDF, and tells of letters that it cannot print', async () => {
  const [edition, out] = ['office.yaml', 'kit.pdf'].map((name) => join(scratchFolder(), name));
  writeFileSync(
    edition,
    'format: 1\ngame: clou\ntitle: Office\nsuspects: [Ann, Bo, ক]\nweapons: [Pen, Mug, Tie]\nrooms: [Hall, Roof, Attic, Yard]',
  );
  writeFileSync(out, 'old');
  const { code, stdout, stderr } = await foulplay('print', edition, '--out', out, '--paper', 'letter', '--ink-saver');
  const pages = await readPdf(readFileSync(out));
  expect([code, stdout]).toEqual([0, `Wrote ${out}: ${pages.length} pages of US Letter.\n`]);
  expect(stderr).toContain('ক (U+0995)');
  expect(pages[0].width).toBeCloseTo(215.9, 1);
});

it('refuses a missing edition and an unwritable file in a sentence', async () => {
  const out = join(scratchFolder(), 'no-folder', 'kit.pdf');
  expect(await foulplay('print', 'nothing.yaml', '--out', out)).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('nothing.yaml'),
  });
  expect(await foulplay('print', 'clou', '--poster', '--out', out)).toEqual({
    code: 1,
    stdout: '',
    stderr: `${out}: The file cannot be written: there is no such file or folder.\n`,
  });
  expect(existsSync(out)).toBe(false);
});

it.each([[['clou']], [['clou', '--out', 'kit.pdf', '--paper', 'a3']]])('exits with 2 for print %j', async (args) => {
  expect((await foulplay('print', ...args)).code).toBe(2);
});

it('never writes over its own edition, by whatever name', async () => {
  const [edition, link] = ['office.yaml', 'link.pdf'].map((name) => join(scratchFolder(), name));
  writeFileSync(edition, JSON.stringify(NAMES_ALONE));
  symlinkSync(edition, link);
  const refused = { code: 1, stdout: '', stderr: expect.stringContaining('would replace') };
  expect(await foulplay('print', edition, '--out', link)).toEqual(refused);
  expect(await foulplay('simulate', edition, '--bots=easy,easy', '--report', link)).toEqual(refused);
  expect(JSON.parse(readFileSync(edition, 'utf8'))).toEqual(NAMES_ALONE);
});
