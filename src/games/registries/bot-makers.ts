import type { BotMaker, BotSeat, Decision, Level } from '../../bots/bot.js';
import type { GameName } from '../../edition/edition.js';
import { RULES } from './rules.js';
import type { SeatMove } from './types.js';

export type BotMakers = Readonly<Record<Level, BotMaker>>;

/** Loaded on demand, so that a page fetches one game's bots, and only when one must move. */
export const BOT_MAKERS: Readonly<Record<GameName, () => Promise<BotMakers>>> = {
  clou: async () => (await import('../clou/bots/index.js')).CLOU_BOTS,
  cthluedo: async () => (await import('../cthluedo/bots/index.js')).CTHLUEDO_BOTS,
};

/** A move for a `waiting` seat whose clock has run out, given all of its events: nothing that its player could not live with. */
export function chooseCautiously({ easy }: BotMakers, seat: BotSeat, decision: Decision): SeatMove {
  const options = decision.options.filter(RULES[seat.setup.edition.game].isCautious);
  const move = easy(seat).choose({ ...decision, options });
  if (move === null) throw new Error('The game is not waiting for this seat.');
  return move;
}
