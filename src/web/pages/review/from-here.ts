import type { Seat } from '../../../core/game.js';
import type { Position } from '../../../record/position.js';
import { eventsFor } from '../../../record/snapshot.js';

/** A game up to the start of the turn that a move belongs to, and no further than the seat's look at the solution. */
export function fromHere(positions: readonly Position[], seat: Seat, seen: number): readonly Position[] {
  const has = (position: Position, wanted: string): boolean =>
    eventsFor(position, seat).some(({ type }) => type === wanted);
  const spoiled = positions.find((position) => has(position, 'sawSolution'))?.seen ?? Number.POSITIVE_INFINITY;
  // The move that ends a turn also begins the next, but belongs to the one that it ends.
  const starts = positions.filter((position) => has(position, 'turn') && !position.result);
  const start = starts.findLast((position) => position.seen < Math.min(seen, spoiled)) ?? starts[0];
  return positions.slice(0, start?.seen ?? 1);
}
