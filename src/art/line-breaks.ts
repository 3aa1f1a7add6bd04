/** A place where a line may break, though there is no space. */
export const BREAK = '\u200b';

const SQUARE = String.raw`[\p{sc=Han}\p{scx=Hira}\p{scx=Kana}\u3000-\u303f\uff00-\uff60]`;
/** Chinese and Japanese break between any two characters, except after an opening mark or before a closing one. */
const BESIDE_SQUARE = new RegExp(`${SQUARE}(?=\\S)|\\S(?=${SQUARE})`, 'gu');
const ENDS_NO_LINE = /[\p{Ps}\p{Pi}"'$£¥￥]/u;
const STARTS_NO_LINE = /^[\p{Pe}\p{Pf}\p{Po}\p{Pd}\p{Lm}\p{M}～ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ]/u;

/** Best first: a stop or a comma, and the end of a Japanese word's grammar. */
const PAUSES = [/^[、。，！？：；・]/u, /^\p{sc=Hira}[\p{sc=Han}\p{sc=Kana}]/u];

/** Thai needs a dictionary. A browser that has none breaks where the spelling shows that a syllable ends. */
function breakThai(words: string): string {
  if (!Intl.Segmenter) return words.replace(/.(?=[เ-ไ])|[ะำ](?=[ก-ฮ])/g, `$&${BREAK}`);
  const segments = new Intl.Segmenter('th', { granularity: 'word' }).segment(words);
  return Array.from(segments, ({ segment }) => segment)
    .join(BREAK)
    .replace(/\u200b(?=[ๆฯ])/g, '');
}

/** Marks where a line may break in the scripts that put no spaces between words. */
export function markBreaks(words: string): string {
  return words.replace(/\p{sc=Thai}+/gu, breakThai).replace(BESIDE_SQUARE, (letter, index: number, whole: string) => {
    const next = index + letter.length;
    return ENDS_NO_LINE.test(letter) || STARTS_NO_LINE.test(whole.slice(next, next + 2)) ? letter : letter + BREAK;
  });
}

/** Of the marked breaks, keeps only those at the best kind of pause that the words have, if they have any. */
export function breaksAtPauses(marked: string): string {
  const keeping = (pause: RegExp): string =>
    marked.replace(/(.)\u200b(?=(.))/gu, (kept, before: string, after: string) =>
      pause.test(before + after) ? kept : before,
    );
  return PAUSES.map(keeping).find((words) => words.includes(BREAK)) ?? marked;
}
