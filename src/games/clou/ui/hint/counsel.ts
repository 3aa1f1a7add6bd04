import type { Decision } from '../../../../bots/bot.js';
import { seededRandom } from '../../../../core/random.js';
import type { Setup } from '../../../../engine/setup.js';
import type { SeatMove } from '../../../registries/types.js';
import { CLOU_BOTS } from '../../bots/index.js';

/** What the expert would do in the viewer's place, given all of their events. Asking again gives the same answer. */
export function counsel(setup: Setup, decision: Decision): SeatMove | null {
  const seat = decision.view.me;
  if (seat === null || decision.options.length === 0) return null;
  return CLOU_BOTS.expert({ setup, seat, random: seededRandom(decision.events.length) }).choose(decision);
}
