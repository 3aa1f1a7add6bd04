import type { Seat } from '../../../core/game.js';
import { card, list, type Message } from '../../../i18n/message.js';
import type { Fact, Notes } from '../../../solver/notes.js';
import { playerIn } from '../../../solver/references.js';
import { companionWords } from './words.js';

export type FactKind = 'holds' | 'lacks' | 'holdsOneOf';

export function kindOfFact(fact: Fact): FactKind {
  if ('holds' in fact) return 'holds';
  return 'lacks' in fact ? 'lacks' : 'holdsOneOf';
}

export function cardsInFact(fact: Fact): readonly string[] {
  if ('holds' in fact) return fact.holds;
  return 'lacks' in fact ? fact.lacks : fact.holdsOneOf;
}

export function factAbout(player: Seat, kind: FactKind, cards: readonly string[]): Fact {
  if (kind === 'holds') return { player, holds: cards };
  return kind === 'lacks' ? { player, lacks: cards } : { player, holdsOneOf: cards };
}

export function factInWords(notes: Notes, fact: Fact): Message {
  const kind = kindOfFact(fact);
  const cards = list(cardsInFact(fact).map(card), kind === 'holds' ? 'and' : 'or');
  return (kind === 'lacks' ? companionWords.lacks : companionWords.holds)({ who: playerIn(notes, fact.player), cards });
}
