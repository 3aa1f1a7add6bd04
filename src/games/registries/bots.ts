import type { Bot, BotSeat, Decision, Level } from '../../bots/bot.js';
import { CLOU_BOTS } from '../clou/bots/index.js';
import { CTHLUEDO_BOTS } from '../cthluedo/bots/index.js';
import type { Option, SeatMove } from './types.js';

/** One of the built-in bots, for whichever game the seat's edition is. */
export function createBot(level: Level, seat: BotSeat): Bot {
  return (seat.setup.edition.game === 'clou' ? CLOU_BOTS : CTHLUEDO_BOTS)[level](seat);
}

function isCautious(option: Option): boolean {
  if (option.type === 'power') return option.power === 'Not Dead';
  return option.type !== 'accuse' && option.type !== 'attack';
}

/**
 * A move for a `waiting` seat whose clock has run out, given all of its events. It does nothing that its player could
 * not live with: no accusation, no attack, and no Power but Not Dead.
 */
export function cautiousMove(seat: BotSeat, decision: Decision): SeatMove {
  const move = createBot('easy', seat).choose({ ...decision, options: decision.options.filter(isCautious) });
  if (move === null) throw new Error('The game is not waiting for this seat.');
  return move;
}
