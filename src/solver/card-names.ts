import { accept, type Outcome, refuse } from '../core/refusal.js';
import { suggestName } from '../formats/did-you-mean.js';
import { findName, foldName, quote } from '../formats/names.js';
import { list, sentences } from '../i18n/message.js';
import { notesFileWords } from './read/words.js';

/** Words that are one word, spelt in several ways. */
const SPELLINGS = [
  ['colonel', 'col'],
  ['professor', 'prof'],
  ['reverend', 'rev', 'revd'],
  ['doctor', 'dr', 'doc'],
  ['mister', 'mr'],
  ['missus', 'mrs', 'ms'],
  ['miss', 'ms'],
  ['sergeant', 'sgt'],
  ['captain', 'capt'],
  ['madame', 'madam', 'mme'],
  ['monsieur', 'm'],
  ['scarlet', 'scarlett'],
  ['gray', 'grey'],
  ['billiard', 'billiards'],
];

/** One card's names in different boxes. */
const NAMESAKES = [
  ['Mr. Green', 'Reverend Green'],
  ['Knife', 'Dagger'],
  ['Wrench', 'Spanner'],
  ['Revolver', 'Pistol', 'Gun'],
  ['Lead Pipe', 'Lead Piping'],
];

function wordsOf(name: string): string[] {
  return name
    .split(/[\s._-]+/)
    .map(foldName)
    .filter((word) => word !== '' && word !== 'the');
}

function isSameWord(one: string, other: string): boolean {
  return one === other || SPELLINGS.some((spellings) => spellings.includes(one) && spellings.includes(other));
}

/** The words of each name that a card goes by. */
function namesOf(card: string): string[][] {
  const others = NAMESAKES.find((names) => names.some((name) => foldName(name) === foldName(card)));
  return (others ?? [card]).map(wordsOf);
}

/** The card that somebody means by "plum", "Col Mustard" or "Dagger". */
export function cardMeant(typed: string, cards: readonly string[]): Outcome<string> {
  const exact = findName(typed, cards);
  if (exact !== undefined) return accept(exact);
  const words = wordsOf(typed);
  const fits = (name: readonly string[]): boolean => words.every((word) => name.some((own) => isSameWord(word, own)));
  const meant = words.length === 0 ? [] : cards.filter((card) => namesOf(card).some(fits));
  const [card, second] = meant;
  const name = quote(typed);
  if (second) return refuse('malformed', notesFileWords.ambiguous({ name, cards: list(meant.map(quote), 'or') }));
  if (card) return accept(card);
  return refuse('malformed', sentences(notesFileWords.unknown({ kind: 'card', name }), suggestName(typed, cards)));
}
