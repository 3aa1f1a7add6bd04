import { at, listInWords } from '../core/lists.js';
import type { Notes, Owner } from './notes.js';

/** "The Clap" is "the Clap" in the middle of a sentence. */
export function cardInWords(card: string): string {
  return card.replace(/^The(?= )/, 'the');
}

export function cardsInWords(cards: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return listInWords(cards.map(cardInWords), joiner);
}

export function ownerInWords(notes: Notes, owner: Owner): string {
  if (owner === 'envelope') return 'the envelope';
  return owner === notes.me ? 'you' : at(notes.players, owner).name;
}

/** Adds the full stop, and the capital unless the sentence begins with somebody's name. */
export function sentence(clause: string): string {
  return `${clause.replace(/^(you|the|it|no|nobody|nothing) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`;
}

export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1%';
  return chance > 0.99 && chance < 1 ? '>99%' : `${Math.round(100 * chance)}%`;
}

/** "Cy has Otto Iris", "you do not have the Clap", "Studio A is in the envelope". */
export function placeInWords(notes: Notes, card: string, owner: Owner, holds: boolean): string {
  if (owner === 'envelope') return `${cardInWords(card)} is ${holds ? '' : 'not '}in the envelope`;
  const [has, lacks] = owner === notes.me ? ['have', 'do not have'] : ['has', 'does not have'];
  return `${ownerInWords(notes, owner)} ${holds ? has : lacks} ${cardInWords(card)}`;
}

/** Chances below `slim` differ by fractions of a per cent, which "1 in 240" shows better. */
export function chanceInWords(chance: number, slim = 0.1): string {
  return chance > 0 && chance < slim ? `1 in ${Math.round(1 / chance)}` : percent(chance);
}
