import type { Font } from 'fontkit';
import { RIGHT_TO_LEFT } from '../art/lettering.js';
import type { Face } from '../art/shapes.js';
import { at } from '../core/lists.js';
import { lettersAcross } from './direction.js';
import { covers, type FontReader, parseFont } from './font-files.js';
import { loadScriptFonts } from './script-fonts.js';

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

/** Gives a line's runs from left to right. The text of each is in reading order. */
export type Typesetter = (words: string, face: Face) => Run[];

/** Drops whatever is meant to be invisible, but for the joiners of scripts that have joined letters. */
function visible(letter: string): string {
  const joins = /[\p{sc=Arabic}\p{sc=Devanagari}]/u.test(letter);
  return letter.replace(/[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu, (symbol) =>
    joins && /\u200c|\u200d/.test(symbol) ? symbol : '',
  );
}

/** The shaper turns a run round by its script alone. So Arabic digits, and stops among Arabic words, are set singly. */
function isShapedThatWay(letter: string, fromRight: boolean): boolean {
  return (RIGHT_TO_LEFT.test(letter) || letter.startsWith('ـ')) === fromRight;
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

/** Reads only the Latin files unless `sample`, which is a fair sample of the text, needs more. */
export async function loadTypesetter(faces: readonly Face[], sample: string, read: FontReader): Promise<Typesetter> {
  const isWestern = /^[\s!-~À-ÿ‘’“”–—]*$/.test(sample);
  const wanted = new Set(faces.flatMap((face) => FILES[face].slice(0, isWestern ? 1 : undefined)));
  const open = async (file: string): Promise<Font> => {
    const font = parseFont(await read(file));
    return file === FILES.text[0] ? withoutShaping(font) : font;
  };
  const loaded = new Map(await Promise.all([...wanted].map(async (file) => [file, await open(file)] as const)));
  const scriptFonts = await loadScriptFonts(sample, read);
  return (words, face) => {
    const latin = loaded.get(at(FILES[face], 0));
    if (latin && ASCII.test(words)) return [{ text: words, font: latin }];
    const fonts = [...FILES[face].flatMap((file) => loaded.get(file) ?? []), ...scriptFonts(words, face)];
    const line: Run[] = [];
    let growing: boolean | null = null;
    for (const { text, fromRight } of lettersAcross(words.replace(/\s/g, ' ').normalize('NFC'))) {
      const letter = visible(text);
      if (letter === '') continue;
      const way = isShapedThatWay(letter, fromRight) ? fromRight : null;
      for (const run of setLetter(letter, fonts)) {
        const last = line.at(-1);
        if (run.font && last?.font === run.font && way !== null && way === growing)
          line[line.length - 1] = { ...last, text: fromRight ? run.text + last.text : last.text + run.text };
        else line.push(run);
        growing = way;
      }
    }
    return line;
  };
}
