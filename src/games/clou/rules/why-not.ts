import type { Seat } from '../../../core/game.js';
import { layOut } from '../../../engine/layout.js';
import { tellObjection } from '../../../engine/objection.js';
import type { Setup } from '../../../engine/setup.js';
import type { Message } from '../../../i18n/message.js';
import { objection } from './objections.js';
import type { ClouSeatMove, ClouView, OpenState } from './types.js';

function asSeen(view: ClouView): OpenState {
  return {
    ...view,
    pieces: view.pieces.map((piece) => piece.place),
    weapons: view.weapons.map((weapon) => weapon.room),
    out: view.seats.map((seat) => seat.out),
    summoned: view.seats.map((seat) => seat.summoned),
    result: null,
  };
}

/**
 * Why a seat may not make a move of a type now, in the referee's own words; null if it may.
 * Pass `seat` when a public view is acting for it, as on a shared device.
 */
export function whyNot(
  setup: Setup,
  view: ClouView,
  type: ClouSeatMove['type'],
  seat: Seat | null = view.me,
): Message | null {
  return tellObjection(view.phase, seat, (by) => objection(layOut(setup), asSeen(view), by, type));
}
