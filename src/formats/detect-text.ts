import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { detectAll } from 'jschardet';
import { CODE_PAGES } from './code-pages.js';
import type { Decoded } from './text.js';

const UTF_16 = { 'utf-16le': 'utf-16-le', 'utf-16be': 'utf-16-be' };
const ENCODINGS = Object.entries({ ...CODE_PAGES, ...UTF_16 });
/** A few accents fit many code pages alike. Of those that score within this of the best, the commonest is taken. */
const TIE = 0.002;

function likeliest(bytes: Uint8Array): string | undefined {
  const found = detectAll(bytes, { detectEncodings: ENCODINGS.map(([, name]) => name), minimumThreshold: 0 });
  const best = found[0]?.confidence ?? 0;
  const isLikely = (name: string): boolean =>
    found.some((each) => each.encoding === name && each.confidence >= best - TIE);
  return ENCODINGS.find(([, name]) => isLikely(name))?.[0];
}

/** Text that is not UTF-8. Undefined for what is not text at all. */
export function detectText(bytes: Uint8Array, codePage?: string): Decoded | undefined {
  const encoding = getBOMEncoding(bytes) ?? codePage ?? likeliest(bytes);
  if (!encoding) return undefined;
  const isUnicode = encoding.startsWith('utf');
  try {
    const text = new TextDecoder(encoding, { fatal: isUnicode }).decode(bytes);
    return isUnicode ? { text } : { text, codePage: encoding };
  } catch {
    return undefined;
  }
}
