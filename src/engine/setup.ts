import type { Edition } from '../edition/edition.js';
import type { Rules } from '../games/registries/types.js';

export type { Rules };

export interface SeatSetup {
  readonly name: string;
  /** The suspect or cultist that the seat begins as. */
  readonly piece: string;
  /** The level of the bot that plays the seat. */
  readonly bot?: string;
}

/** All that is fixed, and public, before the first move. */
export interface Setup {
  readonly edition: Edition;
  readonly rules: Rules;
  readonly seats: readonly SeatSetup[];
}
