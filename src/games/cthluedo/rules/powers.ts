import { tellAll, tellOnly } from '../../../core/events.js';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { breaks, type Refused } from '../../../core/refusal.js';
import type { Layout } from '../../../engine/layout.js';
import { type CthluedoStep, handOf, isAlive, locationOf, pileAt, seatOf, step, withPile, withPlayer } from './state.js';
import { type CthluedoEvent, type CthluedoState, type Player, type PowerMove, SLOTS } from './types.js';

/** Every way to aim a seat's Power, playable or not. */
export function aimsOf({ deck }: Layout, state: CthluedoState, by: Seat): PowerMove[] {
  const { power } = at(state.players, by);
  if (power === null) return [];
  const type = 'power';
  const cultists = state.players.map((player) => player.cultist);
  switch (power) {
    case 'Not Dead':
    case 'Indomitable Will':
      return [{ by, type, power }];
    case 'Fold Space':
      return deck.rooms.map((room) => ({ by, type, power, room }));
    case 'Uncanny Summons':
      return cultists.flatMap((cultist) => deck.rooms.map((room) => ({ by, type, power, cultist, room })));
    case 'Weird Sight':
      return cultists.flatMap((cultist) => SLOTS.map((card) => ({ by, type, power, cultist, card })));
    default:
      return cultists.map((cultist) => ({ by, type, power, cultist }));
  }
}

/** The seat that a Power acts on: the named cultist's, or else its player's own. */
function targetOf(state: CthluedoState, move: PowerMove): Seat {
  return 'cultist' in move ? seatOf(state, move.cultist) : move.by;
}

/** Why a Power cannot be aimed so. It rests only on what is public (T4). */
export function refuseAim({ deck }: Layout, state: CthluedoState, move: PowerMove): Refused | null {
  const seat = targetOf(state, move);
  const target = state.players[seat];
  if (!target || ('cultist' in move && (seat === move.by || !isAlive(target)))) {
    return breaks('T8', `${move.power} must name another living cultist`);
  }
  if ('room' in move) {
    if (!deck.rooms.includes(move.room)) return breaks('T8', `There is no location called "${move.room}"`);
    if (locationOf(state, seat) === move.room) return breaks('T8', `${target.cultist} is in ${move.room} already`);
  }
  if (move.power === 'Weird Sight' && target[move.card] === null) {
    return breaks('T8', `${target.cultist} holds no ${move.card === 'power' ? 'Power' : 'Weapon'} to look at`);
  }
  if (move.power !== 'Occult Theft') return null;
  if (target.weapon === null) return breaks('T8', `${target.cultist} holds no Weapon to steal`);
  if (at(state.players, move.by).weapon === null || locationOf(state, move.by) !== null) return null;
  return refuseSecondWeapon();
}

export function refuseSecondWeapon(): Refused {
  return breaks('T8', 'To steal a second Weapon you must be in a location, where the first can be left');
}

/** Puts a seat's cultist in a location, and asks it to take a card if any lies there (T5). */
export function enter(table: Layout, state: CthluedoState, seat: Seat, room: string): CthluedoState {
  const question = pileAt(table, state, room).length > 0 ? ({ kind: 'take', room, asked: [seat] } as const) : null;
  return { ...withPlayer(state, seat, { place: { room } }), question };
}

function exchangeMinds(state: CthluedoState, seat: Seat, other: Seat): CthluedoStep {
  const body = ({ cultist, place, weapon, power }: Player): Partial<Player> => ({ cultist, place, weapon, power });
  const [mine, theirs] = [at(state.players, seat), at(state.players, other)];
  const swapped = withPlayer(withPlayer(state, seat, body(theirs)), other, body(mine));
  return step(
    swapped,
    tellAll({ type: 'exchanged', seat, other, cultists: [theirs.cultist, mine.cultist] }),
    ...[seat, other].map((each) =>
      tellOnly([each], { type: 'drew', seat: each, hand: handOf(at(swapped.players, each)) } as const),
    ),
  );
}

function steal(table: Layout, state: CthluedoState, seat: Seat, other: Seat): CthluedoStep {
  const old = at(state.players, seat).weapon;
  const { weapon } = at(state.players, other);
  if (weapon === null) throw new Error('There is no Weapon to steal');
  const droppedIn = old === null ? null : locationOf(state, seat);
  const robbed = withPlayer(withPlayer(state, seat, { weapon }), other, { weapon: null });
  const after =
    droppedIn === null ? robbed : withPile(table, robbed, droppedIn, [...pileAt(table, state, droppedIn), old]);
  const stole = { type: 'stole', seat, other, droppedIn } as const;
  return step(after, tellOnly<CthluedoEvent>([seat, other], { ...stole, weapon }, stole));
}

function misalign(state: CthluedoState, seat: Seat, other: Seat): CthluedoStep {
  const wheres = [at(state.players, other).where, at(state.players, seat).where] as const;
  const swapped = withPlayer(withPlayer(state, seat, { where: wheres[0] }), other, { where: wheres[1] });
  const misaligned = { type: 'misaligned', seat, other } as const;
  return step(swapped, tellOnly<CthluedoEvent>([seat, other], { ...misaligned, wheres }, misaligned));
}

/** What a Power does once nobody has negated it. */
export function takeEffect(table: Layout, state: CthluedoState, move: PowerMove): CthluedoStep {
  const seat = move.by;
  const other = targetOf(state, move);
  const target = at(state.players, other);
  const { cultist } = target;
  switch (move.power) {
    case 'Not Dead':
      return step(withPlayer(state, seat, { place: 'centre' }), tellAll({ type: 'rose', seat, cultist }));
    case 'Fold Space':
    case 'Uncanny Summons':
      return step(
        enter(table, state, other, move.room),
        tellAll({ type: 'transported', seat: other, cultist, room: move.room }),
      );
    case 'Weird Sight': {
      const card = target[move.card];
      if (card === null) throw new Error('There is no card to look at');
      const glimpsed = { type: 'glimpsed', seat, other, slot: move.card } as const;
      return step(state, tellOnly<CthluedoEvent>([seat], { ...glimpsed, card }, glimpsed));
    }
    case 'Mental Exchange':
      return exchangeMinds(state, seat, other);
    case 'Occult Theft':
      return steal(table, state, seat, other);
    case 'Astral Misalignment':
      return misalign(state, seat, other);
    case 'Indomitable Will':
      throw new Error('Indomitable Will is never announced');
  }
}
