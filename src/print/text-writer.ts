import type { Font } from 'fontkit';
import type { Measure } from '../art/lettering.js';
import type { Text } from '../art/shapes.js';
import type { Run, Typesetter } from './fonts.js';

/** In ems: the blank that stands for a letter that no font has, to be filled in with a pen. */
const BLANK = 0.8;

/** Measures lines of text, and writes them on a PDF's current page, changing font wherever a letter needs it. */
export class TextWriter {
  private readonly widths = new Map<string, number>();

  constructor(
    private readonly pdf: PDFKit.PDFDocument,
    private readonly typeset: Typesetter,
  ) {}

  readonly measure: Measure = (words, face) => {
    const key = `${face} ${words}`;
    const width = this.widths.get(key) ?? this.typeset(words, face).reduce((sum, run) => sum + this.widthOf(run), 0);
    this.widths.set(key, width);
    return width;
  };

  private inFont(font: Font, size: number): PDFKit.PDFDocument {
    // PDFKit takes a font that is already parsed, though its types do not say so.
    return this.pdf.font(font as unknown as ArrayBuffer).fontSize(size);
  }

  private widthOf({ text, font }: Run): number {
    return font ? this.inFont(font, 1).widthOfString(text) : BLANK;
  }

  write({ text, x, y, face, size: wanted, fill, anchor = 'start', maxWidth = Infinity }: Text): void {
    const ems = this.measure(text, face);
    const size = Math.min(wanted, maxWidth / ems);
    let left = x - ems * size * { start: 0, middle: 0.5, end: 1 }[anchor];
    this.pdf.fillColor(fill);
    for (const run of this.typeset(text, face)) {
      const width = this.widthOf(run) * size;
      // These scripts' glyphs are not in the order of their letters, so a search needs the text itself.
      const reordered = /[\p{sc=Devanagari}\p{sc=Thai}]/u.test(run.text);
      if (reordered) this.pdf.markContent('Span', { actual: run.text });
      if (run.font) this.inFont(run.font, size).text(run.text, left, y, { lineBreak: false, baseline: 'alphabetic' });
      else this.pdf.rect(left, y, width, size / 30).fill();
      if (reordered) this.pdf.endMarkedContent();
      left += width;
    }
  }
}
