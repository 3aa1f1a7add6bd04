import type { Seat } from '../core/game.js';
import type { Deck } from '../edition/edition.js';

/** A suspect, a weapon and a room, in that order. */
export type Triple = readonly [string, string, string];

export interface Player {
  readonly name: string;
  /** The size of the hand. */
  readonly cards: number;
}

interface TurnBase {
  readonly by: Seat;
  /** What to call the turn, where notes leave out turns with no suggestion. Otherwise its place in the list, from 1. */
  readonly number?: number;
}

export interface SuggestionTurn extends TurnBase {
  readonly suggests: Triple;
  /** Those seated between `by` and `shownBy` (all the others, if null) hold none of the three cards. */
  readonly shownBy: Seat | null;
  readonly card?: string;
}

/** A wrong accusation. */
export interface AccusationTurn extends TurnBase {
  readonly accuses: Triple;
}

export type Turn = SuggestionTurn | AccusationTurn;

export type Fact =
  | { readonly player: Seat; readonly holds: readonly string[] }
  | { readonly player: Seat; readonly lacks: readonly string[] }
  | { readonly player: Seat; readonly holdsOneOf: readonly string[] };

/**
 * One person's knowledge of a game. Players go by seat, cards are spelt as in the deck, and the hand sizes add up.
 * The turns may still contradict each other.
 */
export interface Notes {
  readonly deck: Deck;
  /** Clockwise. */
  readonly players: readonly Player[];
  /** Null for an onlooker, whose hand is empty. */
  readonly me: Seat | null;
  readonly hand: readonly string[];
  readonly faceUp: readonly string[];
  readonly turns: readonly Turn[];
  readonly facts: readonly Fact[];
  /** The envelope's cards, once seen: a wrong accuser looks at them. */
  readonly solution?: Triple;
}

export type Owner = Seat | 'envelope';

export const MIN_PLAYERS = 2;

/** Suspects, then weapons, then rooms: the order of every list of cards that the solver gives. */
export function cardsOf(deck: Deck): string[] {
  return [...deck.suspects, ...deck.weapons, ...deck.rooms];
}

export function turnNumber(notes: Notes, index: number): number {
  return notes.turns[index]?.number ?? index + 1;
}

/** Those who could not disprove a suggestion, in the order asked. */
export function passers(players: number, by: Seat, shownBy: Seat | null): Seat[] {
  const seats: Seat[] = [];
  for (let seat = (by + 1) % players; seat !== by && seat !== shownBy; seat = (seat + 1) % players) seats.push(seat);
  return seats;
}
