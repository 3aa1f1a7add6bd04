import { create, type Font } from 'fontkit';
import type { Face } from '../art/shapes.js';
import { at } from '../core/lists.js';

/** Reads a file of a Fontsource package, such as `oswald/files/oswald-latin-600-normal.woff`. */
export type FontReader = (file: string) => Promise<Uint8Array>;

/** Fontsource gives each of these a file of its own. */
const SCRIPTS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'cyrillic-ext', 'greek', 'greek-ext'];

function filesOf(family: string, style: string, scripts = SCRIPTS): string[] {
  return scripts.map((script) => `${family}/files/${family}-${script}-${style}.woff`);
}

const BOLD = filesOf('source-sans-3', '700-normal');
/** Has the rare letters that the others lack. */
const LAST_RESORT = filesOf('arimo', '400-normal');

/** Each letter is set in the first of its face's files that has it. */
const FILES: Readonly<Record<Face, readonly string[]>> = {
  condensed: [...filesOf('oswald', '600-normal', SCRIPTS.slice(0, 5)), ...BOLD, ...LAST_RESORT],
  smallCaps: [...filesOf('alegreya-sc', '700-normal'), ...BOLD, ...LAST_RESORT],
  text: [...filesOf('source-sans-3', '400-normal'), ...LAST_RESORT],
  italic: [...filesOf('source-sans-3', '400-italic'), ...LAST_RESORT],
  bold: [...BOLD, ...LAST_RESORT],
};

const ASCII = /^[ -~]+$/;

/** A stretch of text in one font. A letter that no font has is a run of its own, with none. */
export interface Run {
  readonly text: string;
  readonly font: Font | null;
}

export type Typesetter = (words: string, face: Face) => Run[];

/** Letters with their accents, less whatever is meant to be invisible. */
function lettersOf(words: string): string[] {
  const visible = words.replace(/\s/g, ' ').replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, '');
  return visible.normalize('NFC').match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
}

function covers(font: Font, letter: string): boolean {
  return [...letter].every((symbol) => font.hasGlyphForCodePoint(symbol.codePointAt(0) ?? 0));
}

/** In one font if possible, so that the accents sit well. Failing that, the letter and its accents each find their own. */
function setLetter(letter: string, fonts: readonly Font[]): Run[] {
  const inOneFont = (text: string): Run => ({ text, font: fonts.find((font) => covers(font, text)) ?? null });
  const decomposed = letter.normalize('NFD');
  const ways = [[letter], [decomposed], [...letter], [...decomposed]];
  for (const way of ways) {
    const runs = way.map(inOneFont);
    if (runs.every(({ font }) => font !== null)) return runs;
  }
  return [{ text: letter, font: null }];
}

/** Shaping the rules word by word would take a quarter of a kit's time, and small plain text loses little without it. */
function withoutShaping(font: Font): Font {
  const layout = (words: string): unknown => {
    if (!ASCII.test(words)) return font.layout(words);
    const glyphs = font.glyphsForString(words);
    const positions = glyphs.map((glyph) => ({ xAdvance: glyph.advanceWidth, yAdvance: 0, xOffset: 0, yOffset: 0 }));
    return {
      glyphs,
      positions,
      // PDFKit rescales the positions before it asks.
      get advanceWidth(): number {
        return positions.reduce((width, { xAdvance }) => width + xAdvance, 0);
      },
    };
  };
  return Object.create(font, { layout: { value: layout } });
}

function parse(file: string, bytes: Uint8Array): Font {
  // Its types ask for Node's Buffer, but it reads any Uint8Array.
  const font = create(bytes as Parameters<typeof create>[0]);
  if ('fonts' in font) throw new Error('A font file holds a collection of fonts.');
  return file === FILES.text[0] ? withoutShaping(font) : font;
}

/** Reads only the Latin files unless `sample`, which is a fair sample of the text, needs more. */
export async function loadTypesetter(faces: readonly Face[], sample: string, read: FontReader): Promise<Typesetter> {
  const isWestern = /^[\s!-~À-ÿ‘’“”–—]*$/.test(sample);
  const wanted = new Set(faces.flatMap((face) => FILES[face].slice(0, isWestern ? 1 : undefined)));
  const loaded = new Map(
    await Promise.all([...wanted].map(async (file) => [file, parse(file, await read(file))] as const)),
  );
  const setLetters = new Map<string, Run[]>();
  const runsOf = (letter: string, face: Face): Run[] => {
    const key = `${face} ${letter}`;
    const runs =
      setLetters.get(key) ??
      setLetter(
        letter,
        FILES[face].flatMap((file) => loaded.get(file) ?? []),
      );
    setLetters.set(key, runs);
    return runs;
  };
  return (words, face) => {
    const latin = loaded.get(at(FILES[face], 0));
    if (latin && ASCII.test(words)) return [{ text: words, font: latin }];
    const line: Run[] = [];
    for (const run of lettersOf(words).flatMap((letter) => runsOf(letter, face))) {
      const last = line.at(-1);
      if (run.font && last?.font === run.font) line[line.length - 1] = { ...last, text: last.text + run.text };
      else line.push(run);
    }
    return line;
  };
}
