import type { Seat } from '../core/game.js';
import type { Random } from '../core/random.js';
import type { Setup } from '../engine/setup.js';
import type { Option, SeatMove, SeenEvent, View } from '../games/registries/types.js';

/** The weakest first. */
export const LEVELS = ['gentle', 'easy', 'medium', 'hard', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The library's list, in which a level keeps the place that it was released in. */
export const PUBLISHED_LEVELS = ['easy', 'medium', 'hard', 'expert', 'gentle'] as const satisfies readonly Level[];

/** What a bot is told as it sits down. All of it is public. */
export interface BotSeat {
  readonly setup: Setup;
  readonly seat: Seat;
  readonly random: Random;
}

/** What a bot is told when it may move: its own seat's share of the game, and nothing else. */
export interface Decision {
  readonly view: View;
  readonly options: readonly Option[];
  readonly waiting: readonly Seat[];
  /** Its seat's events since its last decision; all of them at its first. */
  readonly events: readonly SeenEvent[];
}

export interface Bot {
  /** A move out of `options`. Null declines to play a Power out of turn, so only a bot not `waiting` may give it. */
  choose(decision: Decision): SeatMove | null;
}

export type BotMaker = (seat: BotSeat) => Bot;
