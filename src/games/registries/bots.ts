import type { Bot, BotSeat, Decision, Level } from '../../bots/bot.js';
import type { GameName } from '../../edition/edition.js';
import { CLOU_BOTS } from '../clou/bots/index.js';
import { CTHLUEDO_BOTS } from '../cthluedo/bots/index.js';
import { type BotMakers, chooseCautiously } from './bot-makers.js';
import type { SeatMove } from './types.js';

const BOTS: Readonly<Record<GameName, BotMakers>> = {
  clou: CLOU_BOTS,
  cthluedo: CTHLUEDO_BOTS,
};

/** One of the built-in bots, for whichever game the seat's edition is. */
export function createBot(level: Level, seat: BotSeat): Bot {
  return BOTS[seat.setup.edition.game][level](seat);
}

export function cautiousMove(seat: BotSeat, decision: Decision): SeatMove {
  return chooseCautiously(BOTS[seat.setup.edition.game], seat, decision);
}
