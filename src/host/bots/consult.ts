import type { Bot } from '../../bots/bot.js';
import type { Seat } from '../../core/game.js';
import { seededRandom } from '../../core/random.js';
import type { Setup } from '../../engine/setup.js';
import { cautiousMove, createBot } from '../../games/registries/bots.js';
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
export function consult({ name, snapshot, start, dismissed }: Consultation): SeatMove | null {
  for (const idle of dismissed) bots.delete(idle);
  if (start) {
    const seat = {
      setup: start.setup,
      seat: start.seat,
      random: seededRandom(...crypto.getRandomValues(new Uint32Array(1))),
    };
    if (start.style === 'cautious') return cautiousMove(seat, snapshot);
    bots.set(name, createBot(start.style, seat));
  }
  const bot = bots.get(name);
  if (!bot) throw new Error('The bot was lost with its thread.');
  return bot.choose(snapshot);
}
