import type { Measure } from '../art/lettering.js';
import { type Face, group, type Shape, text } from '../art/shapes.js';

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

const LEADING = 1.28;

/** A paragraph, ranged left. A word that is wider than the whole measure shrinks to fit it. */
export function paragraph(spans: readonly Span[], width: number, size: number, measure: Measure): Block {
  const pieces: { span: Span; words: string; x: number; row: number }[] = [];
  let [x, row] = [0, 0];
  for (const span of spans) {
    for (const word of span.words.split(/\s+/).filter(Boolean)) {
      // With its space, as PDFKit will lay it out, so that the costly shaping is done once.
      const length = measure(`${word} `, span.face) * size;
      if (x > 0 && x + length > width) [x, row] = [0, row + 1];
      const last = pieces.at(-1);
      if (last?.span === span && last.row === row) last.words += ` ${word}`;
      else pieces.push({ span, words: word, x, row });
      x += length;
    }
  }
  return {
    height: (row + 1) * size * LEADING,
    shapes: pieces.map(({ span: { face, fill }, words, x, row }) =>
      text(words, x, (row * LEADING + 0.95) * size, { face, fill, size, maxWidth: width - x }),
    ),
  };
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
