import type { Seat } from '../core/game.js';
import type { Deck } from '../edition/edition.js';

/** A suspect, a weapon and a room, in that order. */
export type Triple = readonly [string, string, string];

export interface Player {
  readonly name: string;
  /** The size of the hand. */
  readonly cards: number;
  /** The hand may have one card more than `cards`. As many such hands do as it takes to deal every card. */
  readonly perhapsMore?: true;
}

/** Cards that lie on the table, which nobody shows. */
export interface FaceDown {
  readonly count: number;
  readonly seen: readonly string[];
}

/** A player showed a card: this one, if we saw it. */
export interface Show {
  readonly seat: Seat;
  readonly card?: string;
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
  /** If everyone was asked: all who showed, in the order asked. `shownBy` and `card` then repeat the first. */
  readonly shows?: readonly Show[];
  /** With `shows`, while the answers are still coming: those of whom nothing is known yet. */
  readonly unasked?: readonly Seat[];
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
  readonly faceDown?: FaceDown;
  /** The rule for suggestions to come. Each past turn says for itself who was asked. */
  readonly everyoneShows?: true;
  readonly turns: readonly Turn[];
  readonly facts: readonly Fact[];
  /** The envelope's cards, once seen: a wrong accuser looks at them. */
  readonly solution?: Triple;
}

export type Owner = Seat | 'envelope';

/** Anywhere that a hidden card can be. */
export type Place = Owner | 'faceDown';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 10;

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

export type Reply = Pick<SuggestionTurn, 'shownBy' | 'card' | 'shows'>;

export function inOrderAsked(players: number, by: Seat, shows: readonly Show[]): Show[] {
  const wait = ({ seat }: Show): number => (seat - by + players) % players;
  return [...shows].sort((a, b) => wait(a) - wait(b));
}

/** The fields of a suggestion that everyone answered. */
export function everyoneAnswered(shows: readonly Show[]): Reply {
  const [first] = shows;
  return { shownBy: first?.seat ?? null, ...(first?.card !== undefined && { card: first.card }), shows };
}

export function showsIn({ shownBy, card, shows }: Reply): readonly Show[] {
  return shows ?? (shownBy === null ? [] : [{ seat: shownBy, ...(card !== undefined && { card }) }]);
}

/** Those whom a suggestion proved to hold none of its cards, under either rule. */
export function passersIn(players: number, { by, shownBy, shows, unasked }: SuggestionTurn): Seat[] {
  if (!shows) return passers(players, by, shownBy);
  return passers(players, by, null).filter(
    (seat) => !unasked?.includes(seat) && !shows.some((show) => show.seat === seat),
  );
}

/** Every place that a card can be asked about, in the order of the notebook's columns. */
export function ownersIn({ players, faceDown }: Notes): Place[] {
  return ['envelope', ...players.keys(), ...(faceDown?.count ? (['faceDown'] as const) : [])];
}
