import type { Seat } from '../../../core/game.js';
import { layOut } from '../../../engine/layout.js';
import { tellObjection } from '../../../engine/objection.js';
import type { Setup } from '../../../engine/setup.js';
import type { Message } from '../../../i18n/message.js';
import { objection } from './objections.js';
import type { CthluedoSeatMove, CthluedoState, CthluedoView, Player } from './types.js';
import { cthluedoRuleWords } from './words.js';

/** Blanks stand for the cards that the viewer cannot see, which no objection looks at. */
function asSeen(view: CthluedoView): CthluedoState {
  const players = view.seats.map(({ cultist, place, hasWeapon }, seat): Player => {
    const blanks = { who: '', how: '', where: '', weapon: hasWeapon ? '' : null, power: null };
    return { cultist, place, ...(seat === view.me && view.hand ? view.hand : blanks) };
  });
  const piles = view.piles.map(({ cards }) => new Array<string>(cards).fill(''));
  return { ...view, players, contenders: [], piles, result: null };
}

/**
 * Why a seat may not make a move of a type now, in the referee's own words; null if it may.
 * Pass `seat` when a public view is acting for it, as on a shared device.
 */
export function whyNot(
  setup: Setup,
  view: CthluedoView,
  type: CthluedoSeatMove['type'],
  seat: Seat | null = view.me,
): Message | null {
  return tellObjection(view.phase, seat, (by) => {
    const found = objection(layOut(setup), asSeen(view), by, type);
    const isUnseen = type === 'power' && by !== view.me && view.seats[by]?.hasPower;
    // Whether a Power can be played depends on which it is, and only its holder's view says so.
    return isUnseen && found?.reason.code === cthluedoRuleWords.noPower().code ? null : found;
  });
}
