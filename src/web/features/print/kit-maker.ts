import { type Outcome, refuse } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import { type Language, setLanguage } from '../../../i18n/language.js';
import type { Message } from '../../../i18n/message.js';
import { kitFaultWords } from '../../../print/fault-words.js';
import { type Kit, makeKit, type Supplies } from '../../../print/kit.js';
import type { KitOptions } from '../../../print/options.js';
import type { Redraw } from '../../../print/pictures.js';
import { loadedIcon, loadIcon } from '../../ui/art/icon-store.js';

const FONT_ADDRESSES = import.meta.glob<string>(
  [
    '../../../../node_modules/@fontsource/oswald/files/*-600-normal.woff',
    '../../../../node_modules/@fontsource/alegreya-sc/files/*-700-normal.woff',
    '../../../../node_modules/@fontsource/source-sans-3/files/*-{400-normal,400-italic,700-normal}.woff',
    '../../../../node_modules/@fontsource/arimo/files/*-{latin,vietnamese,cyrillic,greek}*-400-normal.woff',
    '../../../../node_modules/@fontsource/noto-sans-{arabic,hebrew,devanagari,thai}/files/*-{arabic-arabic,hebrew-hebrew,devanagari-devanagari,thai-thai}-{400,700}-normal.woff',
    '../../../../node_modules/@fontsource/noto-sans-{sc,jp,kr}/files/*-{chinese-simplified,japanese,korean}-{400,700}-normal.woff',
    '../../../../node_modules/@fontsource/noto-sans-{sc,jp}/files/*[0-9]-400-normal.woff',
  ],
  { query: '?url', import: 'default', eager: true },
);

/** Rare emblems and the fonts of other scripts are too large to be kept for everyone, so they are fetched when first needed. */
class NotKept extends Error {
  constructor(readonly reason: Message) {
    super(reason.code);
  }
}

const SUPPLIES: Omit<Supplies, 'redraw'> = {
  async readFont(file) {
    const address = FONT_ADDRESSES[`../../../../node_modules/@fontsource/${file}`];
    const response = address === undefined ? undefined : await fetch(address).catch(() => undefined);
    if (!response && file.startsWith('noto-')) throw new NotKept(kitFaultWords.fontsOffline());
    if (!response?.ok) throw new Error(`The font ${file} could not be fetched.`);
    return new Uint8Array(await response.arrayBuffer());
  },
  async loadIcons(names) {
    await Promise.all(names.map(loadIcon)).catch(() => {
      throw new NotKept(kitFaultWords.emblemsOffline());
    });
    return loadedIcon;
  },
};

export async function make(
  edition: Edition,
  options: KitOptions,
  language: Language,
  redraw: Redraw,
): Promise<Outcome<Kit>> {
  await setLanguage(language);
  try {
    return await makeKit(edition, options, { ...SUPPLIES, redraw });
  } catch (error) {
    if (error instanceof NotKept) return refuse('failed', error.reason);
    throw error;
  }
}
