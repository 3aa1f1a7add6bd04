import type { Measure } from '../art/lettering.js';
import { RIGHT_TO_LEFT } from '../art/lettering.js';
import { BREAK, markBreaks } from '../art/line-breaks.js';
import { type Face, group, type Shape, text } from '../art/shapes.js';
import { MARKS, runsFromRight } from './direction.js';

/** Part of a paragraph, in a face and colour of its own. */
export interface Span {
  readonly words: string;
  readonly face: Face;
  readonly fill: string;
}

/** Something to be set in a column. It is drawn from the origin downwards. */
export interface Block {
  readonly height: number;
  readonly shapes: readonly Shape[];
}

const LEADING = { usual: 1.28, tall: 1.5 };
/** Scripts that fill the line, or stack marks above and below it. */
const TALL = /[\p{sc=Arabic}\p{sc=Devanagari}\p{sc=Thai}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hangul}]/u;

interface Piece {
  readonly span: Span;
  words: string;
}

/** What may not be broken, with any space after it. It may cross spans, as a bold word and its full stop do. */
function wordsOf(spans: readonly Span[]): Piece[][] {
  const marked = markBreaks(spans.map(({ words }) => words.replaceAll(BREAK, '')).join(''));
  const owners = spans.flatMap((span) => [...span.words.replaceAll(BREAK, '')].map(() => span));
  const words: Piece[][] = [];
  let [index, ended] = [0, true];
  for (const letter of marked) {
    const span = letter === BREAK ? undefined : owners[index++];
    const isSpace = /[^\S\u00a0\u202f]/.test(letter);
    if (!span) ended = true;
    if (!span || (isSpace && ended)) continue;
    if (ended) words.push([]);
    append(words.at(-1) ?? [], { span, words: isSpace ? ' ' : letter });
    ended = isSpace;
  }
  return words;
}

function append(pieces: Piece[], { span, words }: Piece): void {
  const last = pieces.at(-1);
  if (last?.span === span) last.words += words;
  else pieces.push({ span, words });
}

/** A paragraph, ranged to the side that it is read from. A word wider than the whole measure shrinks to fit it. */
export function paragraph(spans: readonly Span[], width: number, size: number, measure: Measure): Block {
  const whole = spans.map(({ words }) => words).join('');
  const fromRight = runsFromRight(whole);
  const mark = fromRight ? MARKS.rtl : RIGHT_TO_LEFT.test(whole) ? MARKS.ltr : '';
  const leading = TALL.test(whole) ? LEADING.tall : LEADING.usual;
  const lengthOf = ({ span, words }: Piece): number => measure(words, span.face) * size;
  const rows: Piece[][] = [];
  let used = 0;
  for (const word of wordsOf(spans)) {
    // With its space, as PDFKit will lay it out, so that the costly shaping is done once.
    const length = word.reduce((sum, piece) => sum + lengthOf(piece), 0);
    if (rows.length === 0 || used + length > width) {
      rows.push([]);
      used = 0;
    }
    for (const piece of word) append(rows.at(-1) ?? [], piece);
    used += length;
  }
  const shapes = rows.flatMap((pieces, row) => {
    const y = (row * leading + leading / 2 + 0.31) * size;
    let x = 0;
    return pieces.map((piece, index) => {
      const { face, fill } = piece.span;
      const lettering = {
        face,
        fill,
        size,
        maxWidth: Math.max(width - x, size),
        anchor: fromRight ? 'end' : 'start',
      } as const;
      const placed = text(mark + piece.words.trimEnd(), fromRight ? width - x : x, y, lettering);
      if (index < pieces.length - 1) x += lengthOf(piece);
      return placed;
    });
  });
  return { height: Math.max(1, rows.length) * size * leading, shapes };
}

/** Blocks one under another. */
export function stack(blocks: readonly Block[], gap: number): Block {
  let y = 0;
  const shapes = blocks.map((block) => {
    const placed = group({ y }, block.shapes);
    y += block.height + gap;
    return placed;
  });
  return { height: Math.max(0, y - gap), shapes };
}
