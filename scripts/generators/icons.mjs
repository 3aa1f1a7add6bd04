// A small module for each edition with the icons that it shows. The page fetches any other from the server.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import { writeIfChanged } from '../write-if-changed.mjs';

const root = new URL('../../', import.meta.url);
const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

const EDITIONS = readdirSync(new URL('editions/', root)).flatMap((file) => file.match(/^(.+)\.yaml$/)?.[1] ?? []);

/** A game's own edition brings the icons of its art and its presets. */
function sourcesOf(edition) {
  const [own, art] = [`editions/${edition}.yaml`, `src/games/${edition}/art/`];
  if (!existsSync(new URL(art, root))) return [own];
  const drawings = readdirSync(new URL(art, root), { recursive: true }).filter((file) => file.endsWith('.ts'));
  return [own, `src/games/${edition}/ui/setup/presets.ts`, ...drawings.map((file) => art + file)];
}

function iconsNamedIn(files) {
  const source = files.map((file) => readFileSync(new URL(file, root), 'utf8')).join('\n');
  return [...new Set([...source.matchAll(/\bicon: '?([a-z0-9-]+)[',]/g)].map((match) => match[1]))];
}

/** Whole units of a 512 grid are finer than any screen shows, and half the size. */
function outlineOf(name) {
  if (!icons[name]) throw new Error(`There is no icon called ${name}.`);
  return svgpath(icons[name].body.match(/ d="([^"]+)"/)[1])
    .abs()
    .round(0)
    .rel()
    .toString();
}

const bundles = EDITIONS.map((game) => {
  const names = iconsNamedIn(sourcesOf(game));
  const outlines = JSON.stringify(Object.fromEntries(names.map((name) => [name, outlineOf(name)])));
  writeIfChanged(
    new URL(`src/web/ui/art/${game}-icons.generated.ts`, root),
    `export const ICONS: Record<string, string> = ${outlines};\n`,
  );
  return `  { names: ${JSON.stringify(names)}, load: () => import('./${game}-icons.generated.js') },\n`;
});

writeIfChanged(
  new URL('src/web/ui/art/bundles.generated.ts', root),
  `export const BUNDLES = [\n${bundles.join('')}];\n`,
);
