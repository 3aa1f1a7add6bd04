import { at } from '../core/lists.js';
import { card, list, type Message } from '../i18n/message.js';
import type { Evidence } from './answers.js';
import { type Notes, turnNumber } from './notes.js';
import type { Claim } from './prover.js';
import { cardInSentence, cardsInSentence, playerIn } from './references.js';
import { proofWords } from './words.js';

/** "Cy has Otto Iris." */
export function statementOf(notes: Notes, { card: name, owner, holds }: Claim): Message {
  if (owner === 'envelope') return (holds ? proofWords.inEnvelope : proofWords.notInEnvelope)({ card: card(name) });
  if (owner === 'faceDown') return (holds ? proofWords.isFaceDown : proofWords.notFaceDown)({ card: card(name) });
  return (holds ? proofWords.has : proofWords.lacks)({ who: playerIn(notes, owner), card: cardInSentence(name) });
}

/** "So Cy has Otto Iris." */
export function conclusionOf(notes: Notes, { card: name, owner, holds }: Claim): Message {
  const card = cardInSentence(name);
  if (owner === 'envelope') return (holds ? proofWords.soInEnvelope : proofWords.soNotInEnvelope)({ card });
  if (owner === 'faceDown') return (holds ? proofWords.soFaceDown : proofWords.soNotFaceDown)({ card });
  return (holds ? proofWords.soHas : proofWords.soLacks)({ who: playerIn(notes, owner), card });
}

export function cardsIn(piece: Evidence): readonly string[] {
  return 'cards' in piece ? piece.cards : [piece.card];
}

/** Pieces of one kind, from one source, about the same cards. */
function groupStatement(notes: Notes, group: readonly Evidence[]): Message {
  const { source, kind } = at(group, 0);
  const names = [...new Set(group.flatMap(cardsIn))];
  const cards = cardsInSentence(names);
  if (source === 'faceUp' || source === 'faceDown') {
    const opening = names.map((name, index) => (index === 0 ? card(name) : cardInSentence(name)));
    return (source === 'faceUp' ? proofWords.faceUp : proofWords.sawFaceDown)({
      cards: list(opening),
      count: names.length,
    });
  }
  if (source === 'solution') {
    if (notes.me === null) return proofWords.onlookerSawSolution({ cards });
    return proofWords.sawSolution({ who: playerIn(notes, notes.me), cards });
  }
  const seats = new Set(
    group.flatMap((piece) => ('owner' in piece && typeof piece.owner === 'number' ? piece.owner : [])),
  );
  const players = [...seats].map((seat) => playerIn(notes, seat));
  if (source !== 'hand' && 'turn' in source) {
    const by = playerIn(notes, at(notes.turns, source.turn).by);
    const turn = turnNumber(notes, source.turn);
    if (kind === 'notSolution') return proofWords.accused({ who: by, cards, turn });
    if (kind === 'lacks') return proofWords.passed({ players: { ...list(players), opens: true }, cards, turn });
    return (kind === 'holds' ? proofWords.showed : proofWords.showedOneOf)({
      who: at(players, 0),
      to: by,
      cards,
      turn,
    });
  }
  const held = { who: at(players, 0), cards: kind === 'lacks' ? cardsInSentence(names, 'or') : cards };
  if (source === 'hand') return (kind === 'lacks' ? proofWords.notInHand : proofWords.inHand)(held);
  const noted = { ...held, fact: source.fact + 1 };
  if (kind === 'lacks') return proofWords.notedLacks(noted);
  return (kind === 'holds' ? proofWords.notedHolds : proofWords.notedOneOf)(noted);
}

export function grouped<T>(items: readonly T[], keyOf: (item: T, index: number) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const [index, item] of items.entries()) {
    const key = JSON.stringify(keyOf(item, index));
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

export interface Statement {
  readonly says: Message;
  readonly evidence: readonly Evidence[];
}

/** As few sentences as say it all: "Bo and Cy passed on the Clap and Studio A on turn 3." */
export function groupedStatements(notes: Notes, evidence: readonly Evidence[]): Statement[] {
  const byOwner = grouped(evidence, (piece) => [piece.source, piece.kind, 'owner' in piece && piece.owner]);
  // Only passes share a sentence. Each player who showed a card has their own.
  const passes = (group: readonly Evidence[], index: number): unknown =>
    at(group, 0).kind === 'lacks' ? [at(group, 0).source, group.flatMap(cardsIn)] : index;
  return grouped(byOwner, passes).map((groups) => ({
    says: groupStatement(notes, groups.flat()),
    evidence: groups.flat(),
  }));
}

export function statementsOf(notes: Notes, evidence: readonly Evidence[]): Message[] {
  return groupedStatements(notes, evidence).map(({ says }) => says);
}
