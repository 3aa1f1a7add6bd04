import type { Font } from 'fontkit';
import type { Face } from '../art/shapes.js';
import { locale } from '../i18n/language.js';
import { covers, type FontReader, parseFont } from './font-files.js';

interface Script {
  /** As Fontsource names them, after `noto-sans-`. */
  readonly family: string;
  readonly subset: string;
  readonly letters: RegExp;
}

const SQUARE = /[\p{sc=Han}\u3000-\u30ff\uff00-\uffef]/gu;
const CHINESE: Script = { family: 'sc', subset: 'chinese-simplified', letters: SQUARE };
const JAPANESE: Script = { family: 'jp', subset: 'japanese', letters: SQUARE };
const OTHERS: readonly Script[] = [
  { family: 'arabic', subset: 'arabic', letters: /[\p{sc=Arabic}\u0600-\u06ff]/gu },
  { family: 'hebrew', subset: 'hebrew', letters: /[\p{sc=Hebrew}₪]/gu },
  { family: 'devanagari', subset: 'devanagari', letters: /[\u0900-\u097f]/gu },
  { family: 'thai', subset: 'thai', letters: /[\u0e00-\u0e7f]/gu },
  { family: 'kr', subset: 'korean', letters: /\p{sc=Hangul}/gu },
];

/** These scripts have no italics or small capitals, so two weights serve for every face. */
const WEIGHTS: Readonly<Record<Face, 400 | 700>> = {
  condensed: 700,
  smallCaps: 700,
  bold: 700,
  text: 400,
  italic: 400,
};

/** Chinese and Japanese draw some shared characters differently. The kit's language decides, or else any kana. */
function isJapanese(sample: string): boolean {
  return locale().startsWith('ja') || (!locale().startsWith('zh') && /[\p{sc=Hira}\p{sc=Kana}]/u.test(sample));
}

/** Small files for the characters that the main fonts lack, such as the 﨑 of 山﨑. They come in one weight. */
async function loadRare(letters: readonly string[], read: FontReader): Promise<Font[]> {
  if (letters.length === 0) return [];
  const { SLICES } = await import('./noto-slices.generated.js');
  const wanted = SLICES.filter(([, pattern]) => new RegExp(pattern, 'u').test(letters.join('')));
  return Promise.all(wanted.map(([file]) => read(file).then(parseFont)));
}

/** Reads the Noto fonts that `sample` needs, and no others. Gives those for a line, best first. */
export async function loadScriptFonts(sample: string, read: FontReader): Promise<(line: string, face: Face) => Font[]> {
  const loaded: Record<400 | 700, Font>[] = [];
  const scripts = [...(isJapanese(sample) ? [JAPANESE, CHINESE] : [CHINESE, JAPANESE]), ...OTHERS];
  for (const { family, subset, letters } of scripts) {
    const wanted = sample.match(letters) ?? [];
    if (wanted.every((letter) => loaded.some((fonts) => covers(fonts[400], letter)))) continue;
    const open = (weight: number): Promise<Font> =>
      read(`noto-sans-${family}/files/noto-sans-${family}-${subset}-${weight}-normal.woff`).then(parseFont);
    const [regular, bold] = await Promise.all([open(400), open(700)]);
    loaded.push({ 400: regular, 700: bold });
  }
  const rare = await loadRare(
    (sample.match(SQUARE) ?? []).filter((letter) => !loaded.some((fonts) => covers(fonts[400], letter))),
    read,
  );
  return (line, face) => {
    const fonts = loaded.map((weights) => weights[WEIGHTS[face]]);
    const square = line.match(SQUARE)?.join('') ?? '';
    // A name looks best in one font.
    const whole = fonts.find((font) => covers(font, square));
    return [...(whole ? [whole] : []), ...fonts, ...rare];
  };
}
