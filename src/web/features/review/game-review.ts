import type { ComponentType } from 'react';
import type { Seat } from '../../../core/game.js';
import type { Random } from '../../../core/random.js';
import type { Move, SeenEvent } from '../../../games/registries/types.js';
import type { Message } from '../../../i18n/message.js';
import type { Position } from '../../../record/position.js';
import type { GameRecord } from '../../../record/record.js';
import type { Jumping } from './JumpButton.js';

export interface StoryProps extends Jumping {
  readonly record: GameRecord;
  /** After each move. There is at least the deal. */
  readonly positions: readonly Position[];
  /** How many moves the board shows. */
  readonly seen: number;
  /** Whom the story may call "you". */
  readonly seat: Seat;
  readonly onSeat: (seat: Seat) => void;
}

/** Gives the same moves from a fresh deal that fits what the seat knew. */
export type Redeal = (positions: readonly Position[], seat: Seat, random: Random) => Move[];

/** What a game adds to the replay, which is the same for all. */
export interface GameReview {
  /** How far the game had gone after these events, such as "Turn 7". */
  timeAfter(position: Position, events: readonly SeenEvent[]): Message;
  /** How it ended, from its last position. */
  ending(last: Position): Message;
  loadRedeal(): Promise<Redeal>;
  /** Every card face up. */
  readonly Cards: ComponentType<{ readonly position: Position }>;
  /** How it was won. */
  readonly Story: ComponentType<StoryProps>;
}
