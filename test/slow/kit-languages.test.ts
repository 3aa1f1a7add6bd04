import { afterEach, expect, test, vi } from 'vitest';
import { nameOf } from '../../src/art/lettering.js';
import type { Text } from '../../src/art/shapes.js';
import { INSTALLED_SUPPLIES } from '../../src/cli/print-supplies.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { setLanguage } from '../../src/i18n/language.js';
import { LANGUAGE_TAGS } from '../../src/i18n/languages.js';
import { makeKit } from '../../src/print/kit.js';
import { TextWriter } from '../../src/print/text-writer.js';

afterEach(() => setLanguage('en'));

/** Every line of a kit, with the letters that its fonts lack. */
async function linesOf(game: 'clou' | 'cthluedo', tag: string) {
  await setLanguage(tag);
  const lines: (Text & { lacking: string[] })[] = [];
  const write = vi.spyOn(TextWriter.prototype, 'write').mockImplementation(function (line) {
    const runs = this.typeset(line.text, line.face);
    lines.push({ ...line, lacking: runs.flatMap(({ font, text }) => (font ? [] : text)) });
  });
  await makeKit(BUILT_IN[game], { paper: 'a4', inkSaver: true, backs: true, poster: false }, INSTALLED_SUPPLIES);
  write.mockRestore();
  return lines;
}

test.each(LANGUAGE_TAGS.filter((tag) => !tag.startsWith('en')))('the kits in %s have every letter', async (tag) => {
  for (const game of ['clou', 'cthluedo'] as const) {
    const lines = await linesOf(game, tag);
    expect(lines.length).toBeGreaterThan(200);
    expect([...new Set(lines.flatMap(({ lacking }) => lacking))]).toEqual([]);
  }
});

test('an Arabic notebook sheet has its names at the right', async () => {
  const lastName = async (tag: string) =>
    (await linesOf('clou', tag)).findLast(({ text }) => text === nameOf({ name: 'Otto Iris' }));
  const [english, arabic] = [await lastName('en'), await lastName('ar')];
  expect([english.anchor, arabic.anchor]).toEqual(['start', 'end']);
  // Half of A4, less its margins.
  expect(english.x + arabic.x).toBeCloseTo(90);
});
