import { at, range } from '../core/lists.js';

/** A name as it was meant: no stray or invisible spaces, and one way of writing each accent. */
export function tidyName(name: string): string {
  return name
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Equal for names that differ only in case or spacing, which no two cards of an edition may. */
export function nameKey(name: string): string {
  return tidyName(name).toUpperCase().toLowerCase();
}

const STRUCK_LETTERS: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ħ: 'h', æ: 'ae', œ: 'oe' };

/** Equal also for names that differ in accents or punctuation: "Mrs. Zoë" and "mrs zoe". */
export function foldName(name: string): string {
  const key = nameKey(name);
  const bare = key.normalize('NFKD').replace(/[łøđħæœ]/g, (letter) => STRUCK_LETTERS[letter] ?? letter);
  return bare.replace(/[\u0300-\u036f\s\p{P}]/gu, '') || key;
}

/** The one name that was meant, forgiving case and spacing, then accents and punctuation. */
export function findName(typed: string, names: readonly string[]): string | undefined {
  if (names.includes(typed)) return typed;
  for (const fold of [nameKey, foldName]) {
    const key = fold(typed);
    const matches = names.filter((name) => fold(name) === key);
    if (matches.length === 1) return matches[0];
  }
  return undefined;
}

/** Letters added, dropped, changed or swapped with a neighbour. */
function slips(from: string, to: string): number {
  const rows = [range(to.length + 1)];
  for (let i = 1; i <= from.length; i++) {
    const above = at(rows, i - 1);
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const changed = at(above, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row.push(
        Math.min(changed, at(above, j) + 1, at(row, j - 1) + 1, swapped ? at(at(rows, i - 2), j - 2) + 1 : i + j),
      );
    }
    rows.push(row);
  }
  return at(at(rows, from.length), to.length);
}

/** The name most like a mistyped or shortened one, if any is close. */
function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = foldName(typed.slice(0, 100));
  const tolerance = Math.max(1, Math.floor(wanted.length / 3));
  const distance = (name: string): number => {
    const folded = foldName(name.slice(0, 100));
    return Math.min(slips(wanted, folded), wanted.length > 2 && folded.includes(wanted) ? tolerance : Infinity);
  };
  // "Scarlett" is far from "Miss Scarlet", but near one of its words.
  const wordDistance = (name: string): number =>
    Math.min(
      ...name
        .slice(0, 100)
        .split(' ')
        .map((word) => slips(wanted, foldName(word))),
    );
  const nearestBy = (measure: (name: string) => number, most: number): string | undefined =>
    names
      .map((name) => ({ name, distance: measure(name) }))
      .filter((match) => match.distance <= most)
      .sort((a, b) => a.distance - b.distance)[0]?.name;
  return nearestBy(distance, tolerance) ?? nearestBy(wordDistance, Math.floor(wanted.length / 4));
}

/** A user's text, made short and harmless enough for a message. */
export function quoted(text: string): string {
  const letters = [...text.slice(0, 200).replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd')];
  return `"${letters.length > 64 ? `${letters.slice(0, 40).join('')}…` : letters.join('')}"`;
}

/** ` Did you mean "Rope"?` with its leading space, or nothing. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const nearest = nearestName(typed, names);
  return nearest === undefined ? '' : ` Did you mean ${quoted(nearest)}?`;
}

/** A number that stands for a name, for choices that must come out the same each time (FNV-1a). */
export function hashName(name: string): number {
  let hash = 0x811c9dc5;
  for (const letter of nameKey(name)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return hash >>> 0;
}
