import type { Seat } from '../../../../core/events.js';
import type { Setup } from '../../../../engine/setup.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import type { Face } from '../../game/games.js';
import type { GameScreen } from '../game-screen.js';

/** Something that only this seat has learned, which stays up until it is put away. */
export interface Secret {
  readonly title: Message;
  readonly faces: readonly Face[];
}

/** Null unless this viewer was told a card. */
export function secret(title: Message, ...faces: (Face | undefined)[]): Secret | null {
  const known = faces.filter((face) => face !== undefined);
  return known.length > 0 ? { title, faces: known } : null;
}

function decidedBy(screen: GameScreen, event: SeenEvent): Seat | null {
  // A throw may be made unasked, and so does not show that its player has looked.
  const isWalk = event.type === 'moved' || event.type === 'stuck';
  return isWalk ? event.seat : screen.deciderOf(event);
}

/** The last thing that the seat has learned, unless it has acted since, and so has looked at the screen. */
export function freshSecret(
  screen: GameScreen,
  setup: Setup,
  events: readonly SeenEvent[],
  me: Seat,
): (Secret & { readonly seen: number }) | null {
  const acted = events.findLast((event) => decidedBy(screen, event) === me)?.seen ?? 0;
  for (const event of events.filter(({ seen }) => seen >= acted).reverse()) {
    const learned = screen.secretOf(setup, event, me, events);
    if (learned) return { ...learned, seen: event.seen };
  }
  return null;
}
