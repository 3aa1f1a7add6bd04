import type { Seat } from '../../core/game.js';
import type { Refused } from '../../core/refusal.js';
import { layOut } from '../../engine/layout.js';
import type { Setup } from '../../engine/setup.js';
import { objection as clouObjection } from '../clou/rules/objections.js';
import type { ClouView, OpenState } from '../clou/rules/types.js';
import { objection as cthluedoObjection } from '../cthluedo/rules/objections.js';
import type { CthluedoState, CthluedoView, Player } from '../cthluedo/rules/types.js';
import type { SeatMove, View } from './types.js';

const CLOU_ONLY = ['passage', 'suggest', 'show', 'accuse'] as const;
const CTHLUEDO_ONLY = ['take', 'attack', 'pass', 'power'] as const;

function clouAsSeen(view: ClouView): OpenState {
  return {
    ...view,
    pieces: view.pieces.map((piece) => piece.place),
    weapons: view.weapons.map((weapon) => weapon.room),
    out: view.seats.map((seat) => seat.out),
    summoned: view.seats.map((seat) => seat.summoned),
    result: null,
  };
}

/** Blanks stand for the cards that the viewer cannot see, which no objection looks at. */
function cthluedoAsSeen(view: CthluedoView): CthluedoState {
  const players = view.seats.map(({ cultist, place, hasWeapon }, seat): Player => {
    const blanks = { who: '', how: '', where: '', weapon: hasWeapon ? '' : null, power: null };
    return { cultist, place, ...(seat === view.me && view.hand ? view.hand : blanks) };
  });
  return { ...view, players, contenders: [], piles: [], result: null };
}

function isNoneOf<Type extends string, Other extends Type>(
  type: Type,
  others: readonly Other[],
): type is Exclude<Type, Other> {
  return !others.some((other) => other === type);
}

function objectionTo(setup: Setup, view: View, seat: Seat, type: SeatMove['type']): Refused | null {
  const table = layOut(setup);
  if (view.game === 'clou' && isNoneOf(type, CTHLUEDO_ONLY)) return clouObjection(table, clouAsSeen(view), seat, type);
  if (view.game === 'cthluedo' && isNoneOf(type, CLOU_ONLY))
    return cthluedoObjection(table, cthluedoAsSeen(view), seat, type);
  throw new Error(`There is no "${type}" move in this game`);
}

/**
 * Why a seat may not make a move of a type now, in the referee's own words; null if it may.
 * Pass `seat` when a public view is acting for it, as on a shared device.
 */
export function whyNot(setup: Setup, view: View, type: SeatMove['type'], seat: Seat | null = view.me): string | null {
  if (view.phase === 'over') return 'The game is over.';
  if (seat === null) return 'You are watching, not playing.';
  return objectionTo(setup, view, seat, type)?.refusal.message.replace(/ \(rule \w+\)\.$/, '.') ?? null;
}
