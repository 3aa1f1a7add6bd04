import type { Level } from '../bots/bot.js';
import type { Seat } from '../core/game.js';
import type { Random } from '../core/random.js';
import type { Outcome } from '../core/refusal.js';
import type { Edition, GameName } from '../edition/edition.js';
import type { Rules, Setup } from '../engine/setup.js';
import type { Move, SeatMove } from '../games/registries/types.js';
import type { DayOfYear, PlayerId } from '../protocol/table.js';
import type { Snapshot } from '../record/snapshot.js';
import type { Parties } from './party/parties.js';
import type { Store } from './store.js';

export interface Clock {
  now(): number;
  /** Gives a function that cancels the call. */
  after(milliseconds: number, call: () => void): () => void;
}

/** `cautious` moves for someone whose clock ran out. */
export type BotStyle = Level | 'cautious';

export interface BotQuestion {
  readonly table: string;
  readonly setup: Setup;
  readonly seat: Seat;
  readonly style: BotStyle;
  /** The seat's share of the moment asked about, with its events after so many moves. */
  snapshotAfter(seen: number): Snapshot;
}

export interface Birthday {
  readonly player: PlayerId;
  readonly day: DayOfYear;
  readonly givenAt: number;
}

/** The other processes that serve the same database. Nothing but speed and birthdays depends on reaching them. */
export interface Peers {
  announce(table: string, revision: number): void;
  birthdays(table: string): Promise<Birthday[]>;
}

export interface Log {
  info(details: object, message: string): void;
  error(details: object, message: string): void;
}

/** All that tables need of the world outside. */
export interface Services {
  readonly store: Store;
  readonly clock: Clock;
  readonly random: Random;
  readonly peers: Peers;
  readonly log: Log;
  /** The number of moves at which a table closes. */
  readonly maxMoves: number;
  /** The tables are one browser's own, so no other device can join them. */
  readonly local?: boolean;
  /** Given if guests' phones can reach the tables. */
  readonly parties?: Parties;
  /** Given if the tables can be heard from by Web Push. */
  readonly push?: { readonly publicKey: string; accepts(endpoint: string): boolean };
  /** A guided game's moves, by number. Chance makes those that are its own, and draws any others as usual. */
  readonly scriptedMoves?: readonly (Move | null)[];
  /** SHA-256, in any text form. */
  hash(text: string): string;
  askBot(question: BotQuestion): Promise<SeatMove | null>;
  readRules(game: GameName, data: unknown): Outcome<Rules>;
  checkEdition(file: unknown): Promise<Outcome<Edition>>;
}
