import { nameKey } from '../../formats/names.js';
import { EDITION_STYLES } from '../../games/registries/edition-styles.js';
import type { GameName } from '../edition.js';
import type { Pack } from '../limits.js';
import { EMBLEM_NAMES } from './emblem-names.generated.js';
import { EMBLEM_FOR_ROLE, EMBLEM_FOR_WORD } from './emblem-words.js';

const EMBLEMS = new Set(EMBLEM_NAMES);
/** Words that say nothing of what a card shows, though some emblem has them in its name. */
const EMPTY_WORDS = new Set(
  'the a an of and in at on old big small little room area mr mrs ms miss one two three'.split(' '),
);

export function isEmblem(name: string): boolean {
  return EMBLEMS.has(name);
}

/** For names that suggest nothing. */
export function spareEmblems(game: GameName, pack: Pack): string[] {
  return EDITION_STYLES[game].spareEmblems[pack].split(/\s+/);
}

function wordsOf(name: string): string[] {
  return nameKey(name)
    .replace(/['’]s\b/g, '')
    .replace(/é/g, 'e')
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => word !== '');
}

function forms(word: string): string[] {
  return [word, word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
}

/** The noun comes last in "Cold Coffee", and before the "of" in "Bottle of Doom". */
function nounFirst(words: readonly string[]): string[] {
  const split = words.includes('of') ? words.indexOf('of') : words.length;
  return [...words.slice(0, split).reverse(), ...words.slice(split).reverse()].filter((word) => !EMPTY_WORDS.has(word));
}

/** Emblems that suit a name, the best first. A person's name is not searched for things: Mark is no check mark. */
export function emblemsFor(name: string, pack: Pack): string[] {
  const words = wordsOf(name);
  const nouns = nounFirst(words).flatMap(forms);
  if (pack === 'suspects') return nouns.flatMap((word) => EMBLEM_FOR_ROLE.get(word) ?? []);
  const phrases = words.slice(1).flatMap((_, start) => forms(words.slice(start).join('-')));
  const endings = new Set(nouns.filter((word) => word.length > 3));
  const related = EMBLEM_NAMES.filter((emblem) => endings.has(emblem.slice(emblem.lastIndexOf('-') + 1)));
  const named = [...phrases, ...nouns].flatMap((word) => [EMBLEM_FOR_WORD.get(word) ?? word, word]).filter(isEmblem);
  return [...new Set([...named, ...related.sort((a, b) => a.length - b.length)])];
}

/** For a search box: the emblems that suit the words, then those with a word that begins as each of them does. */
export function searchEmblems(typed: string): string[] {
  const words = wordsOf(typed);
  const matches = EMBLEM_NAMES.filter((emblem) => words.every((word) => `-${emblem}`.includes(`-${word}`)));
  return words.length === 0 ? [] : [...new Set([...emblemsFor(typed, 'weapons'), ...matches])];
}
