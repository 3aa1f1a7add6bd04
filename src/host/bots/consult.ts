import type { Bot } from '../../bots/bot.js';
import type { Seat } from '../../core/game.js';
import { seededRandom } from '../../core/random.js';
import type { Setup } from '../../engine/setup.js';
import { BOT_MAKERS, chooseCautiously } from '../../games/registries/bot-makers.js';
import type { SeatMove } from '../../games/registries/types.js';
import type { Snapshot } from '../../record/snapshot.js';
import type { BotStyle } from '../services.js';

/** With `start`, a bot is built afresh and the snapshot has all of its seat's events; otherwise only the new ones. */
export interface Consultation {
  readonly name: string;
  readonly snapshot: Snapshot;
  readonly start?: { readonly setup: Setup; readonly seat: Seat; readonly style: BotStyle };
  /** Bots that are no longer wanted. */
  readonly dismissed: readonly string[];
}

const bots = new Map<string, Bot>();

/** Runs on the bots' thread. */
export async function consult({ name, snapshot, start, dismissed }: Consultation): Promise<SeatMove | null> {
  for (const idle of dismissed) bots.delete(idle);
  if (start) {
    const makers = await BOT_MAKERS[start.setup.edition.game]();
    const seat = {
      setup: start.setup,
      seat: start.seat,
      random: seededRandom(...crypto.getRandomValues(new Uint32Array(1))),
    };
    if (start.style === 'cautious') return chooseCautiously(makers, seat, snapshot);
    bots.set(name, makers[start.style](seat));
  }
  const bot = bots.get(name);
  if (!bot) throw new Error('The bot was lost with its thread.');
  return bot.choose(snapshot);
}
