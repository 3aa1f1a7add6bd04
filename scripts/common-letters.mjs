import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import subsetFont from 'subset-font';

/** What the page writes in English: ASCII without a programmer's signs, é, and printers' marks. */
const RANGES = '20-22 25-29 2b-3b 3f 41-5a 61-7a a0 b7 d7 e9 2013-2014 2018-2019 201c-201d 2026 2068-2069'.split(' ');
const LETTERS = RANGES.map((range) => {
  const [first, last = first] = range.split('-').map((hex) => Number.parseInt(hex, 16));
  return String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
}).join('');
const OPTIONS = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern', 'liga', 'tnum'] };

/**
 * A Vite plugin that gives each of the page's faces a small file of the commonest letters. Being declared last, it is
 * tried first, and the whole face is fetched only when some other letter is shown.
 * @returns {import('vite').Plugin}
 */
export function commonLetters() {
  let folder;
  return {
    name: 'common-letters',
    apply: 'build',
    enforce: 'pre',
    transform: {
      filter: { id: /@fontsource\/.*\.css$/ },
      async handler(css, id) {
        const [, name, rule] = css.match(/\/\* ([\w-]+-latin-\d+-\w+) \*\/\s*(@font-face \{[^}]*\})/);
        folder ??= mkdtempSync(join(tmpdir(), 'foulplay-'));
        const file = join(folder, `${name.replace('latin', 'common')}.woff2`);
        writeFileSync(file, await subsetFont(readFileSync(join(dirname(id), `files/${name}.woff`)), LETTERS, OPTIONS));
        const source = `src: url(${relative(dirname(id), file).replaceAll('\\', '/')}) format('woff2');`;
        const letters = `unicode-range: ${RANGES.map((range) => `U+${range}`).join(',')};`;
        return css + rule.replace(/src:.*;/, source).replace(/unicode-range:.*;/, letters);
      },
    },
    closeBundle: () => folder && rmSync(folder, { recursive: true, force: true }),
  };
}
