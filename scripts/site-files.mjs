import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import sharp from 'sharp';

const source = (path) => new URL(`../src/${path}`, import.meta.url);

export const APP_ICONS = [180, 192, 512].map((side) => ({ side, src: `icon-${side}.png` }));

/** The mark on a full square, with the margin that a home screen may cut away. */
function appIcon(side) {
  const mark = readFileSync(source('web/app/favicon.svg'), 'utf8');
  const [, ground] = mark.match(/<rect [^>]*fill="([^"]+)"/);
  const roomy = mark.replace('viewBox="0 0 32 32"', `width="${side}" height="${side}" viewBox="-5 -5 42 42"`);
  return sharp(Buffer.from(roomy)).flatten({ background: ground }).png({ palette: true }).toBuffer();
}

/** Every emblem that the edition maker may choose by itself. */
function usualEmblems() {
  const { icons } = createRequire(import.meta.url)('@iconify-json/game-icons/icons.json');
  const files = readdirSync(source('edition/looks')).filter((name) => /^emblem(s|-words)\.ts$/.test(name));
  const words = files.flatMap((name) => readFileSync(source(`edition/looks/${name}`), 'utf8').match(/[a-z0-9-]+/g));
  const names = words.filter((word) => Object.hasOwn(icons, word));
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
