import type { Card } from '../edition/edition.js';
import { t } from '../i18n/format.js';
import { card } from '../i18n/message.js';
import { BREAK, breaksAtPauses, markBreaks } from './line-breaks.js';
import { type Box, type Face, type Lettering, type Text, text } from './shapes.js';

export const FONTS: Readonly<Record<Face, { family: string; weight: number; style: 'normal' | 'italic' }>> = {
  condensed: { family: 'Oswald', weight: 600, style: 'normal' },
  smallCaps: { family: 'Alegreya SC', weight: 700, style: 'normal' },
  text: { family: 'Source Sans 3', weight: 400, style: 'normal' },
  italic: { family: 'Source Sans 3', weight: 400, style: 'italic' },
  bold: { family: 'Source Sans 3', weight: 700, style: 'normal' },
};

export const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** The width of some text, in ems. */
export type Measure = (words: string, face: Face) => number;

/** In ems: a thin letter, a small letter, a capital and a broad letter. */
const WIDTHS: Readonly<Record<Face, readonly [number, number, number, number]>> = {
  condensed: [0.28, 0.47, 0.56, 0.74],
  smallCaps: [0.38, 0.57, 0.68, 0.9],
  text: [0.28, 0.52, 0.62, 0.82],
  italic: [0.28, 0.5, 0.6, 0.8],
  bold: [0.32, 0.56, 0.65, 0.86],
};

function letterWidth(letter: string, face: Face): number {
  // Oswald has no Greek, so that is set in the text face.
  const [thin, small, capital, broad] =
    WIDTHS[face === 'condensed' && /\p{Script=Greek}/u.test(letter) ? 'bold' : face];
  // Many of Devanagari's vowel signs stand beside their letter.
  if (/\p{Mc}/u.test(letter)) return thin;
  if (/[\p{M}\p{Cf}]/u.test(letter)) return 0;
  if (/[\siIj.,:;'’!|]/.test(letter) || (face !== 'smallCaps' && /[lftr]/.test(letter))) return thin;
  if (/[mwæœжмфшщыюωψφ@%—]/i.test(letter)) return broad;
  if (/[\u3000-\u9fff\uff00-\uff60]/.test(letter)) return 1.02;
  if (letter > '\u2e7f') return 1.2;
  return /[a-z]/.test(letter) ? small : letter > 'z' ? capital * 1.04 : capital;
}

const letterWidths = new Map<string, number>();

function knownWidth(letter: string, face: Face): number {
  const width = letterWidths.get(face + letter) ?? letterWidth(letter, face);
  letterWidths.set(face + letter, width);
  return width;
}

/** Errs on the wide side. It needs no font, so a drawing is the same before and after the fonts arrive. */
export const estimateWidth: Measure = (words, face) =>
  [...words.normalize('NFD')].reduce((width, letter) => width + knownWidth(letter, face), 0);

/** Breaks at spaces, but for no-break ones, and after hyphens. A word wider than the line is left whole. */
function wrap(words: string, face: Face, ems: number): string[] {
  const lines: string[] = [];
  let line = '';
  const spaced = words.replace(/[^\S\u00a0\u202f]+/g, ' ').trim();
  for (const word of spaced.match(/[^ \u200b-]*[ \u200b-]|.+/g) ?? []) {
    if (line !== '' && estimateWidth((line + word).trimEnd(), face) > ems) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += word;
  }
  return [...lines, line].map((done) => done.replaceAll(BREAK, ''));
}

/** Lets a word that is far longer than any real one break, rather than shrink the whole name to nothing. */
function breakLongWords(words: string): string {
  return words.replace(/(?:[^\s\u200b\p{M}-]\p{M}*){16}(?=[^\s\u200b\p{M}-]{7})/gu, `$&${BREAK}`);
}

/** As few lines as `wrap` gives, but of like lengths, so that no word is left alone on the last. */
function wrapEvenly(words: string, face: Face, ems: number): string[] {
  const lines = wrap(words, face, ems);
  if (lines.length === 1 || lines.length > 4) return lines;
  const narrower = [0.55, 0.65, 0.75, 0.85].map((share) => wrap(words, face, ems * share));
  return narrower.find((other) => other.length === lines.length) ?? lines;
}

const LEADING = 1.12;

interface Block {
  readonly lines: readonly string[];
  readonly size: number;
  readonly width: number;
  readonly height: number;
}

type Room = Pick<Box, 'width' | 'height'>;

function shrinkToFit(breakable: string, face: Face, largest: number, room: Room): Block {
  for (let size = largest; ; size *= 0.95) {
    const lines = wrapEvenly(breakable, face, room.width / size);
    const width = Math.max(...lines.map((line) => estimateWidth(line, face))) * size;
    const height = lines.length * size * LEADING;
    if ((width <= room.width && height <= room.height) || size < largest / 50) return { lines, size, width, height };
  }
}

/** The largest lettering, up to a size, at which the words fit. Nothing is ever left out. */
export function layOut(words: string, face: Face, largest: number, room: Room): Block {
  // A short name is better shrunk than broken.
  const breakable = breakLongWords(words.replace(/\S{9,}/gu, markBreaks));
  const anywhere = shrinkToFit(breakable, face, largest, room);
  // A Chinese or Japanese caption reads better a little smaller than broken inside a word.
  const phrases = breaksAtPauses(breakable);
  const atPauses = phrases === breakable ? anywhere : shrinkToFit(phrases, face, largest, room);
  return atPauses.size > 0.8 * anywhere.size ? atPauses : anywhere;
}

/** Words in the middle of a box, wrapped and shrunk to fit it. */
export function fitted(words: string, box: Box, lettering: Lettering): Text[] {
  const { lines, size, height } = layOut(words, lettering.face, lettering.size, box);
  const firstBaseline = box.y + (box.height - height) / 2 + size * (lettering.face === 'condensed' ? 0.94 : 0.85);
  const anchor = lettering.anchor ?? 'middle';
  const x = box.x + box.width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return lines.map((line, row) =>
    text(line, x, firstBaseline + row * size * LEADING, { ...lettering, size, anchor, maxWidth: box.width }),
  );
}

/** A card's name, in the reader's language. */
export function nameOf({ name }: Pick<Card, 'name'>): string {
  return t(card(name));
}
