import type { Decision } from '../../bots/bot.js';
import { seededRandom } from '../../core/random.js';
import type { Setup } from '../../engine/setup.js';
import { BOT_MAKERS } from '../../games/registries/bot-makers.js';
import type { SeatMove } from '../../games/registries/types.js';

/** What the expert would do in the viewer's place, given all of their events. Asking again gives the same answer. */
export async function counsel(setup: Setup, decision: Decision): Promise<SeatMove | null> {
  const seat = decision.view.me;
  if (seat === null || decision.options.length === 0) return null;
  const { expert } = await BOT_MAKERS[setup.edition.game]();
  return expert({ setup, seat, random: seededRandom(decision.events.length) }).choose(decision);
}
