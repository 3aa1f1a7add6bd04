// The built-in editions as a module, so that using them needs neither a file nor a YAML reader.
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { writeIfChanged } from '../write-if-changed.mjs';

const root = new URL('../../', import.meta.url);

const declarations = ['clou', 'cthluedo'].map((game) => {
  const { board, passages = [], ...cast } = parse(readFileSync(new URL(`editions/${game}.yaml`, root), 'utf8'));
  return `export const ${game.toUpperCase()}: Edition = ${JSON.stringify({ ...cast, passages, board })};\n`;
});

writeIfChanged(
  new URL('src/edition/built-in.generated.ts', root),
  `import type { Edition } from './edition.js';\n\n${declarations.join('\n')}`,
);
