import bidiFactory, { type Bidi } from 'bidi-js';
import { RIGHT_TO_LEFT } from '../art/lettering.js';
import type { Box } from '../art/shapes.js';
import { direction } from '../i18n/language.js';

// Its types describe an ES module, but Node is given CommonJS.
const bidi = (bidiFactory as unknown as () => Bidi)();

/** Invisible letters that settle which way a line runs. */
export const MARKS = { ltr: '\u200e', rtl: '\u200f' } as const;

/** Whether the kit's own words run from the right. */
function readsFromRight(): boolean {
  return direction() === 'rtl';
}

/** Where a box goes within `whole`, given where it would go in a kit that is read from the left. */
export function asRead(box: Box, whole: Pick<Box, 'x' | 'width'>): Box {
  return readsFromRight() ? { ...box, x: 2 * whole.x + whole.width - box.x - box.width } : box;
}

/** The side of its box that a label keeps to. */
export function readingSide(): 'start' | 'end' {
  return readsFromRight() ? 'end' : 'start';
}

/** By most of its words, since a sentence may well open with a name in another script. */
export function runsFromRight(sentence: string): boolean {
  if (!RIGHT_TO_LEFT.test(sentence)) return false;
  const words = sentence.match(/[\p{L}\p{M}]+/gu) ?? [];
  return readsFromRight() || words.filter((word) => RIGHT_TO_LEFT.test(word)).length * 2 > words.length;
}

/** A letter with its accents. */
export interface Letter {
  readonly text: string;
  readonly fromRight: boolean;
}

/** A line's letters as they stand from left to right, with brackets turned to match. */
export function lettersAcross(line: string): Letter[] {
  // A joiner stays with its letter, whose form it changes.
  const letters = [...line.matchAll(/\P{M}[\p{M}\u200c\u200d]*|\p{M}+/gu)];
  if (!RIGHT_TO_LEFT.test(line) && !line.startsWith(MARKS.rtl))
    return letters.map(([text]) => ({ text, fromRight: false }));
  const embedding = bidi.getEmbeddingLevels(line, readsFromRight() && !line.startsWith(MARKS.ltr) ? 'rtl' : 'auto');
  const starts = new Map(letters.map(({ 0: text, index }) => [index, text]));
  return bidi.getReorderedIndices(line, embedding).flatMap((index) => {
    const text = starts.get(index);
    if (text === undefined) return [];
    const fromRight = (embedding.levels[index] ?? 0) % 2 === 1;
    return { text: (fromRight && bidi.getMirroredCharacter(text)) || text, fromRight };
  });
}
