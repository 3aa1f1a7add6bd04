// Fontsource's whole Chinese and Japanese files lack rare characters of names. Its numbered slices have them.
import { createRequire } from 'node:module';
import { writeIfChanged } from '../write-if-changed.mjs';

const require = createRequire(import.meta.url);
const slices = ['jp', 'sc'].flatMap((family) =>
  Object.entries(require(`@fontsource/noto-sans-${family}/unicode.json`))
    .filter(([name]) => name.startsWith('['))
    .map(([name, ranges]) => [
      `noto-sans-${family}/files/noto-sans-${family}-${name.slice(1, -1)}-400-normal.woff`,
      `[${ranges.replace(/(?:U\+)?([\da-f]+),?/gi, '\\u{$1}')}]`,
    ]),
);
writeIfChanged(
  new URL('../../src/print/noto-slices.generated.ts', import.meta.url),
  `export const SLICES: readonly (readonly [file: string, pattern: string])[] = ${JSON.stringify(slices)};\n`,
);
