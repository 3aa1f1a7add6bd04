import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { dist } from '../support/cli.js';
import { tooNewInScript, tooNewInStyles } from '../support/too-new.js';

/** Libraries that test for these first, or that have a method of their own by the name. Each was read. */
const HARMLESS = [
  /\.checkVisibility\(\{checkVisibilityCSS:/, // Radix
  /\.toSorted\(\w+\);return \w+\.some\(\(\[/, // Radix's OrderedDict
  /URL\.canParse\(\w+\):/, // zod
  /detect-text-.*(to|from)Base64\(/, // @exodus/bytes
  /\(\?<!.*\)\}catch\{|\(\?<!\[ \t\]\)\[ \t\]\+\$/s, // yaml, inside a try.
  /Intl\.Segmenter/, // Thai line breaks
  /new DecompressionStream\(`deflate-raw`\)/, // hucre
];

it.each([
  'a.toSorted()',
  'a.with(0, 1)',
  'Object.groupBy(a, b)',
  'AbortSignal.timeout(1)',
  'new Intl.Segmenter()',
  'a.keys().map(b)',
  '/(?<!a)b/',
  'new RegExp(`(?<=a)b`)',
  'a.querySelector("b:has(c)")',
])('would notice %s', (code) => expect(tooNewInScript(code)).toHaveLength(1));

it.each([
  'a:has(b){top:0}',
  'a{color:color-mix(in srgb,var(--a),red)}',
  '@supports (display:grid){a:has(b){top:0}}',
  '@supports selector(:has(*)){a{top:0}}a:has(b){top:0}',
  '@container (width<1px){a{top:0}}',
])('would notice %s', (sheet) => expect(tooNewInStyles(sheet)).toHaveLength(1));

it('finds nothing in the built page that iOS 15.4, Firefox 115 or Chromium 108 lacks', () => {
  const folder = join(dist, 'web');
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.(js|css)$/.test(name));
  expect(files.length).toBeGreaterThan(20);
  const found = files.flatMap((name) => {
    const look = name.endsWith('.css') ? tooNewInStyles : tooNewInScript;
    return look(readFileSync(join(folder, name), 'utf8')).map((use) => `${name}: ${use}`);
  });
  expect(found.filter((use) => !HARMLESS.some((known) => known.test(use)))).toEqual([]);
});
