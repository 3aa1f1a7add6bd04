import type { CSSProperties } from 'react';
import { widestWord, widthOf } from '../../../ui/text-width.js';

/** Sets `--tile`, the least width of a button with a token, so that each name takes few lines and no word is broken. */
export function tilesFor(names: readonly string[]): CSSProperties {
  const ems = Math.max(widestWord(names), ...names.map((name) => widthOf(name) / 2));
  return { '--tile': `min(100%, max(7.6em, var(--trim) + ${ems}em))` } as CSSProperties;
}
