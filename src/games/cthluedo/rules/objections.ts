import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { breaks, type Refused } from '../../../core/refusal.js';
import { type Layout, nameOf } from '../../../engine/layout.js';
import { isHemmedIn } from '../../../engine/walking.js';
import { cultistsInReach } from './attacks.js';
import { aimsOf, refuseAim, refuseSecondWeapon } from './powers.js';
import { isAlive, locationOf } from './state.js';
import { walkerOf } from './turns.js';
import type { CthluedoSeatMove, CthluedoState, Question } from './types.js';

type MoveType = CthluedoSeatMove['type'];

function objectToPower(table: Layout, state: CthluedoState, seat: Seat): Refused | null {
  const player = at(state.players, seat);
  const kind = state.question?.kind;
  if (player.power === null) return breaks('T8', 'You have no Power left to play');
  if (kind === 'negate') {
    return player.power === 'Indomitable Will' ? null : breaks('T9', 'Only Indomitable Will can answer a Power');
  }
  if (!isAlive(player)) return player.power === 'Not Dead' ? null : breaks('T8', 'The dead can play only Not Dead');
  if (player.power === 'Not Dead') return breaks('T8', 'Not Dead can be played only once you have been killed');
  if (player.power === 'Indomitable Will') {
    return breaks('T9', 'Indomitable Will can be played only against a Power that has just been announced');
  }
  if (aimsOf(table, state, seat).some((aim) => !refuseAim(table, state, aim))) return null;
  if (player.power !== 'Occult Theft') return breaks('T8', `${player.power} needs another living cultist`);
  const armed = state.players.some((other) => other !== player && other.weapon !== null);
  return armed ? refuseSecondWeapon() : breaks('T8', 'Nobody else holds a Weapon to steal');
}

function objectDuring(
  question: Question,
  table: Layout,
  state: CthluedoState,
  seat: Seat,
  type: MoveType,
): Refused | null {
  const asked = question.asked.includes(seat);
  if (question.kind === 'take') {
    if (asked && (type === 'take' || type === 'pass')) return null;
    const taker = asked ? 'You' : nameOf(table, at(question.asked, 0));
    return breaks('T5', `${taker} must first take a Weapon or pass`);
  }
  if (!asked) return breaks('T9', 'Play waits while others are asked whether to answer with a Power');
  if (type === 'power') return objectToPower(table, state, seat);
  return type === 'pass' ? null : breaks('T9', 'You must first answer with a Power or pass');
}

function objectToAttack(state: CthluedoState): Refused | null {
  const { place, weapon } = at(state.players, state.turn);
  if (weapon === null) return breaks('T6', 'You need a Weapon to attack');
  if (place === 'centre') return breaks('T1', 'Nobody can be killed in the centre');
  if (locationOf(state, state.turn) === null) return breaks('T6', 'You can attack only inside a location');
  return cultistsInReach(state).length > 0 ? null : breaks('T6', 'Nobody else is in this location');
}

function objectToWalking(table: Layout, state: CthluedoState, type: 'roll' | 'move' | 'end'): Refused | null {
  if (state.phase === 'entered') return type === 'end' ? null : breaks('M3', 'Entering a location ended your move');
  const hemmedIn = isHemmedIn(walkerOf(table, state));
  if (type === 'end') return hemmedIn ? null : breaks('M5', 'You must move on every turn');
  if (hemmedIn) return breaks('M5', 'Other cultists leave you no step to take');
  if (type === 'roll')
    return state.phase === 'start' ? null : breaks('M1', 'The dice are thrown, so you must move by them');
  return state.phase === 'move' ? null : breaks('M1', 'Roll the dice before you move');
}

/**
 * Why a seat may make no move of a type now, whatever it names; null if it may.
 * It rests only on what is public and on that seat's own cards, so it gives nothing away.
 */
export function objection(table: Layout, state: CthluedoState, seat: Seat, type: MoveType): Refused | null {
  if (state.phase === 'setup') return breaks('T2', 'The cards have not been dealt yet');
  if (state.phase === 'initiative') return breaks('T3', 'The dice have yet to settle who goes first');
  if (state.phase === 'dice') return breaks(type === 'power' ? 'T8' : 'M1', 'The dice are in the air');
  if (state.question) return objectDuring(state.question, table, state, seat, type);
  if (type === 'take') return breaks('T5', 'A Weapon can be taken only on entering a location that has one');
  if (type === 'pass') return breaks('T9', 'No question is open, so there is nothing to pass on');
  if (type === 'power') return objectToPower(table, state, seat);
  if (!isAlive(at(state.players, seat))) return breaks('T7', 'The dead take no turns');
  if (seat !== state.turn) return breaks('M6', `It is ${nameOf(table, state.turn)}'s turn`);
  return type === 'attack' ? objectToAttack(state) : objectToWalking(table, state, type);
}
