import { refuse } from '../../../core/refusal.js';
import { makeKit, type Supplies } from '../../../print/kit.js';
import { loadIcon } from '../../ui/art/icon-store.js';
import type { KitOrder, KitReply } from './messages.js';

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

addEventListener('message', async ({ data }: MessageEvent<KitOrder>) => {
  const reply: KitReply = await makeKit(data.edition, data.options, SUPPLIES).catch((error: Error) =>
    refuse('failed', `The PDF could not be made (${error.message}). Check your connection, and try again.`),
  );
  postMessage(reply);
});
