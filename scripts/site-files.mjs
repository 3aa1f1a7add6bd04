import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp from 'sharp';
import { PACKS } from '../src/edition/limits.ts';
import { EMBLEM_FOR_ROLE, EMBLEM_FOR_WORD } from '../src/edition/looks/emblem-words.ts';
import { emblemsFor, spareEmblems } from '../src/edition/looks/emblems.ts';
import { GAME_NAMES } from '../src/games/registries/traits.ts';
import { namesOf, SETTINGS } from '../src/web/pages/editor/settings.ts';

const source = (path) => new URL(`../src/${path}`, import.meta.url);

export const APP_ICONS = [180, 192, 512].map((side) => ({ side, src: `icon-${side}.png` }));

/** The mark on a full square, with the margin that a home screen may cut away. */
function appIcon(side) {
  const mark = readFileSync(source('web/app/favicon.svg'), 'utf8');
  const [, ground] = mark.match(/<rect [^>]*fill="([^"]+)"/);
  const roomy = mark.replace('viewBox="0 0 32 32"', `width="${side}" height="${side}" viewBox="-5 -5 42 42"`);
  return sharp(Buffer.from(roomy)).flatten({ background: ground }).png({ palette: true }).toBuffer();
}

/** What the edition maker chooses for common words, for names that suggest nothing, and for its ready-made lists. */
function usualEmblems() {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const spares = GAME_NAMES.flatMap((game) => PACKS.flatMap((pack) => spareEmblems(game, pack)));
  const borrowed = SETTINGS.flatMap(({ weapons, rooms }) => [weapons, rooms].flatMap(namesOf));
  // A second choice too, since no two cards share an emblem.
  const suited = borrowed.flatMap((name) => emblemsFor(name, 'weapons').slice(0, 2));
  const names = [...EMBLEM_FOR_ROLE.values(), ...EMBLEM_FOR_WORD.values(), ...spares, ...suited];
  return JSON.stringify(Object.fromEntries(names.map((name) => [name, icons[name].body.match(/ d="([^"]+)"/)[1]])));
}

/**
 * A Vite plugin that writes what the page needs only when installed or offline.
 * @returns {import('vite').Plugin}
 */
export function siteFiles() {
  return {
    name: 'site-files',
    async generateBundle() {
      const emit = (fileName, contents) => this.emitFile({ type: 'asset', fileName, source: contents });
      for (const { side, src } of APP_ICONS) emit(src, await appIcon(side));
      emit('emblems/usual.json', usualEmblems());
    },
  };
}
