import type { Outcome } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import { type Language, setLanguage } from '../../../i18n/language.js';
import { type Kit, makeKit, type Supplies } from '../../../print/kit.js';
import type { KitOptions } from '../../../print/options.js';
import { loadIcon } from '../../ui/art/icon-store.js';

const FONT_ADDRESSES = import.meta.glob<string>(
  [
    '../../../../node_modules/@fontsource/oswald/files/*-600-normal.woff',
    '../../../../node_modules/@fontsource/alegreya-sc/files/*-700-normal.woff',
    '../../../../node_modules/@fontsource/source-sans-3/files/*-{400-normal,400-italic,700-normal}.woff',
    '../../../../node_modules/@fontsource/arimo/files/*-{latin,vietnamese,cyrillic,greek}*-400-normal.woff',
  ],
  { query: '?url', import: 'default', eager: true },
);

const SUPPLIES: Supplies = {
  async readFont(file) {
    const address = FONT_ADDRESSES[`../../../../node_modules/@fontsource/${file}`];
    const response = address === undefined ? undefined : await fetch(address);
    if (!response?.ok) throw new Error(`The font ${file} could not be fetched.`);
    return new Uint8Array(await response.arrayBuffer());
  },
  async loadIcons(names) {
    const outlines = new Map(await Promise.all(names.map(async (name) => [name, await loadIcon(name)] as const)));
    return (name) => outlines.get(name);
  },
};

export async function make(edition: Edition, options: KitOptions, language: Language): Promise<Outcome<Kit>> {
  await setLanguage(language);
  return makeKit(edition, options, SUPPLIES);
}
