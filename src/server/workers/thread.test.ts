import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { Thread } from './thread.js';

it.each([undefined, 1000])('fails a task while its file is missing, and works once it is back (%s)', async (idle) => {
  const folder = mkdtempSync(join(tmpdir(), 'foulplay-'));
  const file = join(folder, 'double.mjs');
  const thread = new Thread(pathToFileURL(file), idle);
  onTestFinished(() => thread.close().then(() => rmSync(folder, { recursive: true })));
  await expect(thread.run(1)).rejects.toThrow();
  writeFileSync(file, 'export default (number) => 2 * number;');
  expect(await thread.run(21)).toBe(42);
});
