import type { Seat } from '../../../../core/game.js';
import { at } from '../../../../core/lists.js';
import type { Position } from '../../../../record/position.js';
import { eventsFor } from '../../../../record/snapshot.js';
import type { Notes } from '../../../../solver/notes.js';
import type { SeenEvent } from '../../../registries/types.js';
import { notesFromEvents } from '../notes-from-events.js';

/** A point in a game: `seen` moves have been made, in the game's turn number `turn`. The deal is turn 0. */
export interface Moment {
  readonly seen: number;
  readonly turn: number;
}

/** The moments at which anyone's knowledge changed: the deal, each answer, each look at a face-down card and each wrong accusation. */
export function momentsOf(positions: readonly Position[]): Moment[] {
  const moments: Moment[] = [];
  let turn = 0;
  for (const position of positions) {
    for (const event of eventsFor(position, 'public')) {
      const unanswered = event.type === 'suggested' && event.disprover === null;
      const wrong = event.type === 'accused' && !event.right;
      if (event.type === 'dealt' || event.type === 'showed' || event.type === 'looked' || unanswered || wrong)
        moments.push({ seen: event.seen, turn });
      if (event.type === 'turn') turn++;
    }
  }
  return moments;
}

/** What one seat knew as a game of Clou went on. */
export class SeatHistory {
  readonly events: readonly SeenEvent[];
  /** The move at which the seat looked at the solution by accusing wrongly; Infinity if it never did. */
  readonly outAt: number;

  constructor(
    private readonly positions: readonly Position[],
    readonly seat: Seat,
  ) {
    this.events = positions.flatMap((position) => eventsFor(position, seat));
    this.outAt = this.events.find((event) => event.type === 'sawSolution')?.seen ?? Number.POSITIVE_INFINITY;
  }

  notesAfter(seen: number): Notes {
    const events = this.events.filter((event) => event.seen <= seen);
    const notes = notesFromEvents(at(this.positions, 0).setup, this.seat, events);
    if (!notes) throw new Error('The cards have not been dealt');
    return notes;
  }
}
