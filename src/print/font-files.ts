import { create, type Font } from 'fontkit';

/** Reads a file of a Fontsource package, such as `oswald/files/oswald-latin-600-normal.woff`. */
export type FontReader = (file: string) => Promise<Uint8Array>;

export function parseFont(bytes: Uint8Array): Font {
  // Its types ask for Node's Buffer, but it reads any Uint8Array.
  const font = create(bytes as Parameters<typeof create>[0]);
  if ('fonts' in font) throw new Error('A font file holds a collection of fonts.');
  return font;
}

export function covers(font: Font, letters: string): boolean {
  return [...letters].every((symbol) => font.hasGlyphForCodePoint(symbol.codePointAt(0) ?? 0));
}
