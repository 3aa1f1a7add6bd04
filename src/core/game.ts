import type { Seat, Told, Viewer } from './events.js';
import type { Random } from './random.js';
import type { Outcome } from './refusal.js';

export type { Seat, Viewer };

export interface Result {
  readonly winner: Seat | null;
}

/** What a host may settle before the deal (C1, C3). Chance settles whatever is left out. */
export interface Arrangement {
  readonly first?: Seat;
  /** A square in front of a door for each seat, or null for any free one. */
  readonly starts?: readonly (string | null)[];
  /** A room for each weapon, in the edition's order, or null for any. */
  readonly weapons?: readonly (string | null)[];
}

export interface Step<State, Event> {
  readonly state: State;
  readonly events: readonly Told<Event>[];
}

/** The rules of one game for one edition and one set of seats. States are plain data and are never changed. */
export interface Game<State, Move, Option, View, Event, Secrets> {
  readonly start: State;
  /** Every move that a seat may make now. Empty while chance is to move. */
  options(state: State, seat: Seat): Option[];
  /** Chance's move if it is chance's turn. */
  chance(state: State, random: Random, arrangement?: Arrangement): Move | null;
  apply(state: State, move: Move): Outcome<Step<State, Event>>;
  /** The seats that the open question still waits for, otherwise the seat whose turn it is. */
  waiting(state: State): Seat[];
  view(state: State, viewer: Viewer): View;
  /** Every hidden card, for reviewing a record. Null before the deal. */
  secrets(state: State): Secrets | null;
  result(state: State): Result | null;
}
