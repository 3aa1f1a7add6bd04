// The built-in editions as modules, so that using them needs neither a file nor a YAML reader.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { writeIfChanged } from '../write-if-changed.mjs';

const root = new URL('../../', import.meta.url);

for (const file of readdirSync(new URL('editions/', root)).filter((name) => name.endsWith('.yaml'))) {
  const { board, passages = [], ...cast } = parse(readFileSync(new URL(`editions/${file}`, root), 'utf8'));
  const edition = JSON.stringify({ ...cast, passages, board });
  // clou.yaml is the game's own edition, and clou-junior.yaml another called junior.
  const name = file.match(/-(.+)\.yaml$/)?.[1] ?? 'built-in';
  writeIfChanged(
    new URL(`src/games/${cast.game}/edition/${name}.generated.ts`, root),
    `import type { Edition } from '../../../edition/edition.js';\n\nconst edition: Edition = ${edition};\nexport default edition;\n`,
  );
}
