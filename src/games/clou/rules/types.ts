import type { Place } from '../../../board/board.js';
import type { Result, Seat } from '../../../core/game.js';
import type { Dice, DiceMove, EndMove, RollMove, WalkEvent, WalkMove } from '../../../engine/walk-moves.js';

export interface ClouHouseRules {
  readonly accuseAfterDisproof?: boolean;
  readonly suggestWhenSummoned?: boolean;
  readonly noBoard?: boolean;
  readonly everyoneShows?: boolean;
  /** How many cards lie face down in rooms. */
  readonly faceDown?: number;
  readonly evenHands?: boolean;
}

/** A suspect, a weapon and a room, in that order. */
export type Triple = readonly [string, string, string];

/** All of the deal when there is no board. */
export interface CardDeal extends ClouSecrets {
  readonly by: 'chance';
  readonly type: 'setup';
  readonly first: Seat;
  /** With `evenHands`: the cards left over. */
  readonly faceUp?: readonly string[];
}

export interface BoardDeal extends CardDeal {
  readonly starts: readonly string[];
  readonly weapons: Readonly<Record<string, string>>;
}

export type ClouDeal = BoardDeal | CardDeal;

export type PassageMove = { readonly by: Seat; readonly type: 'passage' };
export type ShowMove = { readonly by: Seat; readonly type: 'show'; readonly card: string };
export type SuggestMove = {
  readonly by: Seat;
  readonly type: 'suggest';
  readonly suspect: string;
  readonly weapon: string;
  /** Named with `noBoard`, and only then. */
  readonly room?: string;
};
export type AccuseMove = {
  readonly by: Seat;
  readonly type: 'accuse';
  readonly suspect: string;
  readonly weapon: string;
  readonly room: string;
};

type PlainMove = RollMove | EndMove | WalkMove | PassageMove | ShowMove;

export type ClouSeatMove = PlainMove | SuggestMove | AccuseMove;
export type ClouMove = ClouSeatMove | ClouDeal | DiceMove;

/** Suggesting and accusing are offered bare, since any cards may be named. */
export type ClouOption =
  PlainMove | { readonly by: Seat; readonly type: 'suggest' } | { readonly by: Seat; readonly type: 'accuse' };

export type ClouPhase =
  | 'setup'
  /** Before moving; with `noBoard`, before suggesting. */
  | 'start'
  /** The dice are in the air. */
  | 'dice'
  | 'move'
  /** A room has just been entered. */
  | 'suggest'
  | 'show'
  /** After the suggestion: accuse or end. */
  | 'accuse'
  | 'over';

/** A suggestion's way round the table, as far as the next player who holds one of its cards. */
export interface Asking {
  /** Those who could not disprove it, in the order asked. */
  readonly passed: readonly Seat[];
  /** Who must show a card, or did. */
  readonly disprover: Seat | null;
}

/** With `everyoneShows`, `passed` grows as the answers come, and `disprover` is the latest of those with a card. */
export interface Suggestion extends Asking {
  readonly cards: Triple;
  /** With `everyoneShows`: those who have shown a card so far. */
  readonly shown?: readonly Seat[];
}

export interface ClouSecrets {
  readonly solution: Triple;
  readonly hands: readonly (readonly string[])[];
  /** With `faceDown`: the card in each room that has one. */
  readonly faceDown?: Readonly<Record<string, string>>;
}

/** A room with a face-down card. */
export interface Hideaway {
  readonly room: string;
  /** Those who have looked at it. */
  readonly seenBy: readonly Seat[];
}

export interface ClouState {
  readonly phase: ClouPhase;
  readonly first: Seat;
  readonly turn: Seat;
  readonly round: number;
  readonly dice: Dice | null;
  /** For each suspect of the edition; null while off the board. */
  readonly pieces: readonly (Place | null)[];
  /** The room of each weapon of the edition. */
  readonly weapons: readonly string[];
  /** For each seat: has accused wrongly. */
  readonly out: readonly boolean[];
  /** For each seat: its piece was moved by another's suggestion since its last turn. */
  readonly summoned: readonly boolean[];
  readonly faceUp: readonly string[];
  readonly faceDown: readonly Hideaway[];
  /** This turn's suggestion. */
  readonly suggestion: Suggestion | null;
  readonly secrets: ClouSecrets | null;
  readonly result: Result | null;
}

/** The part of a state that everyone can see. What rests on it alone can give nothing away. */
export type OpenState = Omit<ClouState, 'secrets'>;

export interface ClouView {
  readonly game: 'clou';
  /** Null for an onlooker. */
  readonly me: Seat | null;
  readonly phase: ClouPhase;
  readonly first: Seat;
  readonly turn: Seat;
  readonly round: number;
  readonly dice: Dice | null;
  readonly seats: readonly {
    readonly piece: string;
    readonly cards: number;
    readonly out: boolean;
    readonly summoned: boolean;
  }[];
  /** Every suspect, spare or played. */
  readonly pieces: readonly { readonly name: string; readonly place: Place | null }[];
  readonly weapons: readonly { readonly name: string; readonly room: string }[];
  readonly suggestion: Suggestion | null;
  readonly hand: readonly string[];
  readonly faceUp: readonly string[];
  /** `card` is null until the viewer has looked, or the game is over. */
  readonly faceDown: readonly (Hideaway & { readonly card: string | null })[];
  /** Seen by a wrong accuser (C10), and by all at the end. */
  readonly solution: Triple | null;
  /** Everything, once the game is over. */
  readonly revealed: ClouSecrets | null;
}

export type ClouEvent =
  | WalkEvent
  | {
      readonly type: 'dealt';
      readonly first: Seat;
      /** The size of each hand. */
      readonly cards: readonly number[];
      readonly faceUp?: readonly string[];
      /** The rooms that have a face-down card. */
      readonly faceDown?: readonly string[];
    }
  /** At a room's face-down card. Only that seat gets `card`. */
  | { readonly type: 'looked'; readonly seat: Seat; readonly room: string; readonly card?: string }
  | { readonly type: 'hand'; readonly seat: Seat; readonly cards: readonly string[] }
  | { readonly type: 'passage'; readonly seat: Seat; readonly from: string; readonly to: string }
  | ({ readonly type: 'suggested'; readonly seat: Seat; readonly summoned: Seat | null } & Suggestion)
  /** With `everyoneShows`: after a shown card, `seat`'s suggestion goes on to those not yet asked. */
  | ({ readonly type: 'askedOn'; readonly seat: Seat } & Asking)
  /** Only the two of them get `card`. */
  | { readonly type: 'showed'; readonly seat: Seat; readonly to: Seat; readonly card?: string }
  | { readonly type: 'accused'; readonly seat: Seat; readonly cards: Triple; readonly right: boolean }
  /** A wrong accuser's private look. */
  | { readonly type: 'sawSolution'; readonly seat: Seat; readonly solution: Triple }
  | { readonly type: 'solved'; readonly winner: Seat | null; readonly solution: Triple };
