import { tellAll } from '../../../core/events.js';
import { at } from '../../../core/lists.js';
import type { Layout } from '../../../engine/layout.js';
import { endGame } from './endings.js';
import { unmatched } from './sacrifice.js';
import {
  andThen,
  type CthluedoStep,
  locationOf,
  pileAt,
  requiredIn,
  seatOf,
  step,
  withPile,
  withPlayer,
} from './state.js';
import type { CthluedoState } from './types.js';

/** The cultists whom the seat whose turn it is could strike now (T6). */
export function cultistsInReach(state: CthluedoState): string[] {
  const room = locationOf(state, state.turn);
  if (room === null || at(state.players, state.turn).weapon === null) return [];
  return state.players
    .filter((_, seat) => seat !== state.turn && locationOf(state, seat) === room)
    .map((player) => player.cultist);
}

/** The blow falls on the attacked cultist (T7). */
export function strike(layout: Layout, state: CthluedoState): CthluedoStep {
  const { attacked: cultist, turn: seat } = state;
  const attacker = at(state.players, seat);
  const { weapon } = attacker;
  const room = locationOf(state, seat);
  if (cultist === null || weapon === null || room === null) throw new Error('No attack is under way');
  const victim = seatOf(state, cultist);
  const wins = unmatched(attacker, cultist, room, requiredIn(state.round, layout.rules)).length === 0;
  const dropped = at(state.players, victim).weapon;
  const killed = tellAll({
    type: 'killed',
    seat,
    victim,
    cultist,
    weapon,
    room,
    dropped: !wins && dropped !== null,
    wins,
  } as const);
  if (wins)
    return andThen(step(withPlayer(state, victim, { place: null }), killed), (won) => endGame(won, seat, 'sacrifice'));
  const fallen = { place: null, weapon: null, ...(layout.rules.revenants && { fellIn: room }) };
  const disarmed = withPlayer(withPlayer(state, victim, fallen), seat, { weapon: null });
  const pile = [...pileAt(layout, state, room), weapon, dropped];
  return step({ ...withPile(layout, disarmed, room, pile), attacked: null }, killed);
}
