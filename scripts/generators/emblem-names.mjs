// Checking an edition needs the emblems' names, but not their drawings, which are a hundred times larger.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { writeIfChanged } from '../write-if-changed.mjs';

const source = createRequire(import.meta.url).resolve('@iconify-json/game-icons/icons.json');
const names = Object.keys(JSON.parse(readFileSync(source, 'utf8')).icons);
writeIfChanged(
  new URL('../../src/edition/looks/emblem-names.generated.ts', import.meta.url),
  `export const EMBLEM_NAMES: readonly string[] = ${JSON.stringify(names.join(' '))}.split(' ');\n`,
);
