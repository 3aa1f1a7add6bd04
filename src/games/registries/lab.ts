import type { Board } from '../../board/board.js';
import type { Seat } from '../../core/game.js';
import type { GameName } from '../../edition/edition.js';
import { CLOU_LAB } from '../clou/lab.js';
import { CTHLUEDO_LAB } from '../cthluedo/lab.js';
import type { GameEvent, Move, View } from './types.js';

/** The headings of a chart of wins by something that chance hands a seat. */
export interface Lot {
  readonly title: string;
  readonly head: string;
  readonly note: string;
}

/** What the lab measures in one game. Its report is the command line's, and so in English. */
export interface GameLab {
  /** Each way to end, won ones first, with its description. */
  readonly endings: Readonly<Record<string, string>>;
  readonly lots: Readonly<Record<string, Lot>>;
  /** What the report calls one room, and several. */
  readonly rooms: readonly [string, string];
  /** Null if nobody is killed in play. */
  readonly killEvent: GameEvent['type'] | null;
  endingOf(view: View, winner: Seat | null): string;
  lotsOf(deal: Move, board: Board, seat: Seat): Record<string, string>;
  /** The room that an event walks into by other means than dice. */
  shortcutTo?(event: GameEvent): string | null;
}

export const LAB: Readonly<Record<GameName, GameLab>> = { clou: CLOU_LAB, cthluedo: CTHLUEDO_LAB };
