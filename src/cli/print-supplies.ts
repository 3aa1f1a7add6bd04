import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { iconOutline } from '../art/icon-set.js';
import type { Supplies } from '../print/kit.js';
import { JPEG_QUALITY, LONGEST_SIDE } from '../print/pictures.js';

const { resolve } = createRequire(import.meta.url);
const PAGE_FILES = new URL('../web/assets/', import.meta.url);

/** Noto's packages hold 200 MB of weights that we never use, so an installed copy reads the page's few files instead. */
async function readFont(file: string): Promise<Uint8Array> {
  const built = file.startsWith('noto-') ? await readdir(PAGE_FILES).catch(() => []) : [];
  const copy = built.find((name) => name.startsWith(`${basename(file, '.woff')}-`) && name.endsWith('.woff'));
  return readFile(copy ? new URL(copy, PAGE_FILES) : resolve(`@fontsource/${file}`));
}

async function redraw(uri: string): Promise<string | null> {
  const { default: sharp } = await import('sharp');
  const type = uri.startsWith('data:image/png') ? 'png' : 'jpeg';
  const bytes = Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64');
  try {
    // Cameras write small faults, which browsers pass over.
    const upright = sharp(bytes, { autoOrient: true, failOn: 'error' })
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb');
    const redrawn = await (type === 'png' ? upright.png() : upright.jpeg({ quality: JPEG_QUALITY })).toBuffer();
    return `data:image/${type};base64,${redrawn.toString('base64')}`;
  } catch {
    return null;
  }
}

/** The fonts, icons and picture decoder of the installed packages. */
export const INSTALLED_SUPPLIES: Supplies = { readFont, redraw, loadIcons: async () => iconOutline };
