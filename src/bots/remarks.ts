import { roomOf } from '../board/board.js';
import type { Seat } from '../core/game.js';
import { seededRandom } from '../core/random.js';
import type { Setup } from '../engine/setup.js';
import type { SeenEvent } from '../games/registries/types.js';
import { favouriteRoom, type Style, styleOf } from './characters.js';

export type Occasion = 'lowThrow' | 'highThrow' | 'stuck' | 'home' | 'summoned' | 'wrong' | 'killed' | 'thwarted';

export interface Remark {
  readonly seen: number;
  readonly seat: Seat;
  readonly style: Style;
  readonly occasion: Occasion;
}

/** No bot speaks until this many rounds after the last remark, and then on one occasion in so many. */
const QUIET_ROUNDS = 3;
const ONE_IN = 2;

/** Who might speak, and about what. Only what an onlooker sees may be read here. */
function occasionOf(setup: Setup, event: SeenEvent): readonly [Seat, Occasion] | null {
  switch (event.type) {
    case 'threw': {
      const total = event.dice[0] + event.dice[1];
      return total > 3 && total < 12 ? null : [event.seat, total === 12 ? 'highThrow' : 'lowThrow'];
    }
    case 'stuck':
      return [event.seat, 'stuck'];
    case 'moved': {
      const sitter = { setup, seat: event.seat };
      return styleOf(sitter) === 'homebody' && roomOf(event.to) === favouriteRoom(sitter) ? [event.seat, 'home'] : null;
    }
    case 'suggested':
      return event.summoned === null || event.summoned === event.seat ? null : [event.summoned, 'summoned'];
    case 'accused':
      return event.right ? null : [event.seat, 'wrong'];
    case 'killed':
      return event.wins ? null : [event.seat, 'killed'];
    case 'negated':
      return [event.move.by, 'thwarted'];
    default:
      return null;
  }
}

/** What the bots have said so far. It is the same for every viewer, and no bot says a thing twice. */
export function remarksOf(setup: Setup, events: readonly SeenEvent[]): Remark[] {
  const remarks: Remark[] = [];
  let [round, quietUntil] = [1, 0];
  for (const event of events) {
    if (event.type === 'turn') round = event.round;
    const found = round >= quietUntil && occasionOf(setup, event);
    if (!found) continue;
    const [seat, occasion] = found;
    const style = styleOf({ setup, seat });
    const stale = remarks.some((said) => said.style === style && said.occasion === occasion);
    if (!style || stale || seededRandom(event.seen, seat)(ONE_IN) > 0) continue;
    remarks.push({ seen: event.seen, seat, style, occasion });
    quietUntil = round + QUIET_ROUNDS;
  }
  return remarks;
}
