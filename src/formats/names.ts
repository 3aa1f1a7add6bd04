import { english } from '../i18n/format.js';
import type { Message } from '../i18n/message.js';
import { quoteWords } from './words.js';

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

/** A user's text in quotation marks, made short and harmless enough for a message. */
export function quote(text: string): Message {
  const letters = [...text.slice(0, 200).replace(/[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd')];
  return quoteWords.text({ text: letters.length > 64 ? `${letters.slice(0, 40).join('')}…` : letters.join('') });
}

export function quoted(text: string): string {
  return english(quote(text));
}

/** A number that stands for a name, for choices that must come out the same each time (FNV-1a). */
export function hashName(name: string): number {
  let hash = 0x811c9dc5;
  for (const letter of nameKey(name)) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return hash >>> 0;
}
