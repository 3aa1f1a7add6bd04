import type { Seat } from '../../../core/events.js';
import type { Refusal } from '../../../core/refusal.js';
import type { Setup } from '../../../engine/setup.js';
import type { SeatMove } from '../../../games/registries/types.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { Snapshot } from '../../../record/snapshot.js';

/** One viewer's game as the table screen needs it, whether a server or the page itself is the referee. */
export interface OpenGame {
  readonly setup: Setup;
  /** Its `events` are all of this viewer's so far. */
  readonly snapshot: Snapshot;
  /** The most that the host allows. */
  readonly help: HelpLevel;
  /** The seat's own marks and notes, in a form that only the notebook reads; '' at first. */
  readonly notes: string;
  /** They are saved even without a seat, as an audience's are. */
  readonly keepsNotes?: boolean;
  /** A whole team reads and writes them. */
  readonly sharesNotes?: boolean;
  /** Seats that a bot is playing for their people, or played at the end. */
  readonly standIns?: readonly Seat[];
  saveNotes(notes: string): void;
  /** Null once the move is made. */
  play(move: SeatMove): Promise<Refusal | null>;
  /** Keeps the bots waiting, for 20 s at most, while a Power's picker is open. */
  holdBots?(held: boolean): void;
}
