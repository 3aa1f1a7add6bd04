import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { iconOutline } from '../art/icon-set.js';
import type { Supplies } from '../print/kit.js';

const { resolve } = createRequire(import.meta.url);

/** The fonts and icons of the installed packages. */
export const INSTALLED_SUPPLIES: Supplies = {
  readFont: (file) => readFile(resolve(`@fontsource/${file}`)),
  loadIcons: async () => iconOutline,
};
