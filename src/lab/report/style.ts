import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { mix } from '../../art/colour.js';
import { FONTS } from '../../art/lettering.js';
import type { Face } from '../../art/shapes.js';
import type { GameName } from '../../edition/edition.js';
import { ART } from '../../games/registries/art.js';

/** The page must stand alone, so it carries its fonts. Other scripts than Latin fall back on the reader's. */
function fontFace(face: Face): string {
  const { family, weight } = FONTS[face];
  const name = family.toLowerCase().replaceAll(' ', '-');
  const file = createRequire(import.meta.url).resolve(`@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`);
  const source = `url(data:font/woff2;base64,${readFileSync(file).toString('base64')})`;
  return `@font-face { font-family: '${family}'; font-weight: ${weight}; src: ${source}; }`;
}

export function styleSheet(game: GameName): string {
  const { face, ink, paper, accent, blood } = ART[game].palette;
  return `${([face, 'text', 'bold'] as const).map(fontFace).join('\n')}
:root {
  --ink: ${ink}; --paper: ${paper}; --accent: ${accent}; --blood: ${mix(blood, ink, 0.2)};
  --card: ${mix(paper, '#ffffff', 0.7)}; --soft: ${mix(ink, paper, 0.3)}; --line: ${mix(ink, paper, 0.82)};
  --display: ${FONTS[face].weight} 1em/1.15 '${FONTS[face].family}', sans-serif;
}
* { box-sizing: border-box; print-color-adjust: exact; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.4 '${FONTS.text.family}', sans-serif; overflow-wrap: anywhere; }
header, main, footer { padding: 1.5rem max(1rem, 50% - 36rem); }
header { background: var(--ink); color: var(--paper); border-bottom: 6px solid var(--accent); }
h1, h2, dd { font: var(--display); font-variant-numeric: lining-nums; margin: 0; }
h1 { font-size: 2.6rem; }
h2 { font-size: 1.45rem; }
p { margin: .3rem 0 .8rem; }
dl { display: flex; flex-wrap: wrap; gap: .8rem 3rem; margin: 1.2rem 0 0; }
dd { font-size: 2rem; color: var(--accent); }
main { columns: 26rem 2; column-gap: 1.25rem; padding-bottom: 0; }
section { break-inside: avoid; margin-bottom: 1.25rem; padding: 1.1rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px; }
section p, small, thead, footer { color: var(--soft); }
footer { padding-top: 1rem; font-size: .9rem; }
table { width: 100%; border-collapse: collapse; table-layout: auto; }
th, td { padding: .25rem 0; text-align: left; font-weight: 400; }
thead th { border-bottom: 1px solid var(--line); font-size: .85rem; }
thead th + th, .figure { text-align: right; }
tbody th { width: 40%; padding-right: .6rem; line-height: 1.15; }
.figure { width: 5.2rem; line-height: 1.05; white-space: nowrap; }
.figure small { display: block; font-size: .75rem; }
.plot div { position: relative; height: 1.3rem; }
.plot i { position: absolute; }
.bar { inset: 0 auto 0 0; background: var(--accent); border-radius: 0 3px 3px 0; }
.whisker { top: 25%; height: 50%; border: solid var(--ink); border-width: 0 2px; background: linear-gradient(var(--ink) 0 0) center / 100% 2px no-repeat; }
.even { inset: -.45rem auto; border-left: 2px dotted var(--soft); }
.above b, .below b { color: var(--blood); }
.columns { display: flex; gap: 1px; height: 11rem; border: solid var(--line); border-width: 1px 0; }
.columns div { position: relative; display: flex; flex: 1; align-items: flex-end; justify-content: center; }
.columns i { width: 100%; background: var(--accent); border-radius: 2px 2px 0 0; }
.columns .median i { background: var(--ink); }
.columns span { position: absolute; top: 100%; font-size: .8rem; white-space: nowrap; }
.axis { margin: 0; font-size: .8rem; }
.across { margin-top: 1.1rem; text-align: center; }
.board { display: block; width: 100%; }
.heat { mix-blend-mode: multiply; }
.key { display: flex; gap: .6rem; align-items: center; margin-bottom: 0; font-size: .85rem; }
.key i { flex: 1; height: .8rem; border: 1px solid var(--line); }`;
}
