import { heardBy } from '../core/events.js';
import type { Result, Seat, Viewer } from '../core/game.js';
import type { Option, SeenEvent, View } from '../games/registries/types.js';
import type { Position } from './position.js';

/** All that one viewer is told at one moment. */
export interface Snapshot {
  readonly seen: number;
  readonly waiting: readonly Seat[];
  readonly options: readonly Option[];
  readonly result: Result | null;
  readonly view: View;
  readonly events: readonly SeenEvent[];
}

/** What a viewer learns of one move. */
export function eventsFor({ seen, told }: Pick<Position, 'seen' | 'told'>, viewer: Viewer): SeenEvent[] {
  const events: SeenEvent[] = [];
  for (const item of told) {
    const event = heardBy(item, viewer);
    // Events come in many shapes, and spreading them stood out in the server's profile.
    if (event) events.push(Object.assign({}, event, { seen }));
  }
  return events;
}

/** The one way out for a game's state: to browsers, scripts, bots and `replay --seat` alike. */
export function snapshotFor(
  position: Position,
  viewer: Viewer,
  events: readonly SeenEvent[] = eventsFor(position, viewer),
): Snapshot {
  return {
    seen: position.seen,
    waiting: position.waiting(),
    options: viewer === 'public' ? [] : position.options(viewer),
    result: position.result,
    view: position.view(viewer),
    events,
  };
}
