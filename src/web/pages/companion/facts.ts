import type { Seat } from '../../../core/game.js';
import { listInWords } from '../../../core/lists.js';
import type { Fact, Notes } from '../../../solver/notes.js';
import { whoIs } from '../../features/notebook/turn-words.js';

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

export function factInWords(notes: Notes, fact: Fact): string {
  const kind = kindOfFact(fact);
  const [has, lacks] = fact.player === notes.me ? ['have', 'do not have'] : ['has', 'does not have'];
  const cards = listInWords(cardsInFact(fact), kind === 'holds' ? 'and' : 'or');
  return `${whoIs(notes, fact.player)} ${kind === 'lacks' ? lacks : has} ${cards}.`;
}
