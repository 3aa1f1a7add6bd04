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
  return (holds ? proofWords.has : proofWords.lacks)({ who: playerIn(notes, owner), card: cardInSentence(name) });
}

/** "So Cy has Otto Iris." */
export function conclusionOf(notes: Notes, { card: name, owner, holds }: Claim): Message {
  const card = cardInSentence(name);
  if (owner === 'envelope') return (holds ? proofWords.soInEnvelope : proofWords.soNotInEnvelope)({ card });
  return (holds ? proofWords.soHas : proofWords.soLacks)({ who: playerIn(notes, owner), card });
}

function cardsIn(piece: Evidence): readonly string[] {
  return 'cards' in piece ? piece.cards : [piece.card];
}

/** Pieces of one kind, from one source, about the same cards. */
function groupStatement(notes: Notes, group: readonly Evidence[]): Message {
  const { source, kind } = at(group, 0);
  const names = [...new Set(group.flatMap(cardsIn))];
  const cards = cardsInSentence(names);
  if (source === 'faceUp') {
    const opening = names.map((name, index) => (index === 0 ? card(name) : cardInSentence(name)));
    return proofWords.faceUp({ cards: list(opening), count: names.length });
  }
  if (source === 'solution') {
    if (notes.me === null) return proofWords.onlookerSawSolution({ cards });
    return proofWords.sawSolution({ who: playerIn(notes, notes.me), cards });
  }
  const seats = new Set(group.flatMap((piece) => ('owner' in piece && piece.owner !== 'envelope' ? piece.owner : [])));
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

function grouped<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return [...groups.values()];
}

/** As few sentences as say it all: "Bo and Cy passed on the Clap and Studio A on turn 3." */
export function statementsOf(notes: Notes, evidence: readonly Evidence[]): Message[] {
  const byOwner = grouped(evidence, (piece) => [piece.source, piece.kind, 'owner' in piece && piece.owner]);
  return grouped(byOwner, (group) => [at(group, 0).source, at(group, 0).kind, group.flatMap(cardsIn)]).map((groups) =>
    groupStatement(notes, groups.flat()),
  );
}
