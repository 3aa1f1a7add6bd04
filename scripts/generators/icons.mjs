// A small module for each game with the icons that it shows. The page fetches any other from the server.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import { writeIfChanged } from '../write-if-changed.mjs';

const root = new URL('../../', import.meta.url);
const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');

const GAMES = readdirSync(new URL('src/games', root)).filter((name) =>
  existsSync(new URL(`editions/${name}.yaml`, root)),
);

function sourcesOf(game) {
  const art = `src/games/${game}/art/`;
  return [`editions/${game}.yaml`, ...readdirSync(new URL(art, root)).map((file) => art + file)];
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

const bundles = GAMES.map((game) => {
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
