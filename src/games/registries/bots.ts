import type { Bot, BotMaker, BotSeat, Decision, Level } from '../../bots/bot.js';
import type { GameName } from '../../edition/edition.js';
import { CLOU_BOTS } from '../clou/bots/index.js';
import { CTHLUEDO_BOTS } from '../cthluedo/bots/index.js';
import { RULES } from './rules.js';
import type { SeatMove } from './types.js';

const BOTS: Readonly<Record<GameName, Readonly<Record<Level, BotMaker>>>> = {
  clou: CLOU_BOTS,
  cthluedo: CTHLUEDO_BOTS,
};

/** One of the built-in bots, for whichever game the seat's edition is. */
export function createBot(level: Level, seat: BotSeat): Bot {
  return BOTS[seat.setup.edition.game][level](seat);
}

/** A move for a `waiting` seat whose clock has run out, given all of its events: nothing that its player could not live with. */
export function cautiousMove(seat: BotSeat, decision: Decision): SeatMove {
  const options = decision.options.filter(RULES[seat.setup.edition.game].isCautious);
  const move = createBot('easy', seat).choose({ ...decision, options });
  if (move === null) throw new Error('The game is not waiting for this seat.');
  return move;
}
