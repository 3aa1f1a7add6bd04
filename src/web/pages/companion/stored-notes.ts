import type { Deck } from '../../../edition/edition.js';
import { PACKS } from '../../../edition/limits.js';
import { cardsOf, MAX_PLAYERS, MIN_PLAYERS, type Notes } from '../../../solver/notes.js';

export function fieldsOf(data: unknown): Record<string, unknown> {
  return Object(data);
}

export function isListOf(data: unknown, fits: (item: unknown) => boolean): data is unknown[] {
  return Array.isArray(data) && data.every(fits);
}

export function isText(data: unknown): data is string {
  return typeof data === 'string';
}

export function isIndex(data: unknown, length: number): data is number {
  return Number.isInteger(data) && Number(data) >= 0 && Number(data) < length;
}

export function isDeck(data: unknown): data is Deck {
  return PACKS.map((pack) => fieldsOf(data)[pack]).every((cards) => isListOf(cards, isText) && cards.length > 0);
}

/** Whether what the browser kept is sound enough to show. Files go through the solver's reader, which says what is wrong. */
export function isNotes(data: unknown): data is Notes {
  const { deck, players, me, hand, faceUp, faceDown, turns, facts } = fieldsOf(data);
  const isPlayer = (player: unknown): boolean => isText(fieldsOf(player).name) && isIndex(fieldsOf(player).cards, 100);
  if (!isDeck(deck) || !isListOf(players, isPlayer)) return false;
  const isSeat = (seat: unknown): boolean => isIndex(seat, players.length);
  const names = new Set<unknown>(cardsOf(deck));
  const areCards = (cards: unknown): cards is unknown[] => isListOf(cards, (card) => names.has(card));
  const isSeen = (card: unknown): boolean => card === undefined || names.has(card);
  const isShow = (show: unknown): boolean => isSeat(fieldsOf(show).seat) && isSeen(fieldsOf(show).card);
  const isTurn = (turn: unknown): boolean => {
    const { by, suggests, accuses, shownBy, card, shows = [], unasked } = fieldsOf(turn);
    const named = suggests === undefined ? accuses : suggests;
    const answered = suggests === undefined || shownBy === null || isSeat(shownBy);
    return (
      isSeat(by) &&
      areCards(named) &&
      named.length === 3 &&
      answered &&
      isSeen(card) &&
      isListOf(shows, isShow) &&
      unasked === undefined
    );
  };
  const isFact = (fact: unknown): boolean => {
    const { player, holds, lacks, holdsOneOf } = fieldsOf(fact);
    const [cards, ...more] = [holds, lacks, holdsOneOf].filter((list) => list !== undefined);
    return isSeat(player) && areCards(cards) && more.length === 0;
  };
  const seated = players.length >= MIN_PLAYERS && players.length <= MAX_PLAYERS && (me === null || isSeat(me));
  const { count, seen } = fieldsOf(faceDown);
  const lying = faceDown === undefined || (isIndex(count, 100) && count > 0 && areCards(seen));
  return seated && lying && areCards(hand) && areCards(faceUp) && isListOf(turns, isTurn) && isListOf(facts, isFact);
}
