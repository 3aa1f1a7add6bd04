import type { Edition } from '../edition/edition.js';

export interface SeatSetup {
  readonly name: string;
  /** The suspect or cultist that the seat begins as. */
  readonly piece: string;
  /** The level of the bot that plays the seat. */
  readonly bot?: string;
}

/** House rules of both games. Each game reads its own; reading a record refuses the other game's. */
export interface Rules {
  readonly accuseAfterDisproof?: boolean;
  readonly suggestWhenSummoned?: boolean;
  readonly restless?: boolean;
  readonly newQuarry?: boolean;
  readonly impatientGods?: number;
  readonly dawn?: number;
}

/** All that is fixed, and public, before the first move. */
export interface Setup {
  readonly edition: Edition;
  readonly rules: Rules;
  readonly seats: readonly SeatSetup[];
}
