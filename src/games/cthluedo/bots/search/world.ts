import type { Rules } from '../../../../engine/setup.js';
import type { Power } from '../../rules/types.js';
import type { Spot } from '../spots.js';

/*
 * A sketch of the game that is a thousand times quicker to play than the referee's. A Weapon is one bit, so a pile, or
 * all that somebody has seen, is a number; locations and cultists are counted; and pieces never block one another.
 */

export const NOBODY = -1;

export interface Hunter {
  body: number;
  /** Null while dead. */
  spot: Spot | null;
  /** 0 for none. */
  weapon: number;
  power: Power | null;
  who: number;
  how: number;
  where: number;
  /** The Weapons that it can name, and so can follow with its eyes. */
  seen: number;
  /** The body that it is chanting for, and where. */
  calls: number;
  callsIn: number;
}

export interface World {
  readonly rules: Rules;
  readonly rooms: readonly Spot[];
  readonly centre: Spot;
  readonly hunters: readonly Hunter[];
  readonly piles: number[];
  /** Settles every throw, so that two moves are compared under the same dice. */
  readonly seed: number;
  round: number;
  winner: Hunter | null;
}

export function copyOf(world: World): World {
  // Spelt out, since spreading takes several times as long.
  const { rules, rooms, centre, seed, round, winner } = world;
  const hunters = world.hunters.map(({ body, spot, weapon, power, who, how, where, seen, calls, callsIn }) => {
    return { body, spot, weapon, power, who, how, where, seen, calls, callsIn };
  });
  return { rules, rooms, centre, hunters, piles: world.piles.slice(), seed, round, winner };
}

export const LUCK = { dice: 0, draw: 1, scry: 2, answer: 3 } as const;

/** From 0 up to 1: a hash of the seed, the round, whose luck it is and what it is wanted for. */
export function luck({ seed, round }: World, { how }: Hunter, purpose: number): number {
  let hash = Math.imul(seed ^ Math.imul(round * 4 + purpose, 0x9e3779b1) ^ Math.imul(how, 0x27d4eb2f), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32;
}

/** One of some Weapons, by a luck from 0 up to 1. */
export function oneOf(weapons: number, chance: number): number {
  let count = 0;
  for (let rest = weapons; rest !== 0; rest &= rest - 1) count++;
  let rest = weapons;
  for (let skip = Math.floor(chance * count); skip > 0; skip--) rest &= rest - 1;
  return rest & -rest;
}

export function roomOfHunter({ spot }: Hunter): number {
  return spot ? spot.room : -1;
}

export function pileIn({ piles }: World, room: number): number {
  return piles[room] ?? 0;
}

export function isReady({ rules: { impatientGods }, round }: World, { weapon, how }: Hunter): boolean {
  return weapon === how || (weapon !== 0 && !!impatientGods && round > 2 * impatientGods);
}

export function isAltar({ rules: { impatientGods }, round }: World, { where }: Hunter, room: number): boolean {
  return room === where || (room >= 0 && !!impatientGods && round > impatientGods);
}

export function isMoonUp({ rules, round }: World): boolean {
  return round >= (rules.chanting ?? 0);
}

export function maySummon({ rules, round }: World): boolean {
  return round > (rules.chanting ?? 0);
}

export function wouldWin(world: World, hunter: Hunter, victim: Hunter, room: number): boolean {
  return victim.body === hunter.who && isReady(world, hunter) && isAltar(world, hunter, room);
}

export function withBody({ hunters }: World, body: number): Hunter | undefined {
  return hunters.find((hunter) => hunter.body === body && hunter.spot !== null);
}

/** Any Weapon that it held goes to the pile where it stands. */
export function arm(world: World, hunter: Hunter, weapon: number): void {
  const room = roomOfHunter(hunter);
  if (room >= 0) world.piles[room] = (pileIn(world, room) | hunter.weapon) & ~weapon;
  hunter.weapon = weapon;
  hunter.seen |= weapon;
}

function swapBodies(one: Hunter, other: Hunter): void {
  [one.body, other.body, one.spot, other.spot] = [other.body, one.body, other.spot, one.spot];
  [one.weapon, other.weapon, one.power, other.power] = [other.weapon, one.weapon, other.power, one.power];
  one.seen |= one.weapon;
  other.seen |= other.weapon;
  if (one.who === one.body) one.who = other.body;
  if (other.who === other.body) other.who = one.body;
}

/** Plays a hunter's Power, aimed at whichever of `target` and `room` it needs. */
export function cast(world: World, hunter: Hunter, target: Hunter, room: number): void {
  const { power } = hunter;
  hunter.power = null;
  if (power === 'Fold Space') hunter.spot = world.rooms[room] ?? hunter.spot;
  else if (power === 'Uncanny Summons') target.spot = world.rooms[room] ?? target.spot;
  else if (power === 'Weird Sight') for (const pile of world.piles) hunter.seen |= world.rules.scrying ? pile : 0;
  else if (power === 'Mental Exchange') swapBodies(hunter, target);
  else if (power === 'Astral Misalignment') [hunter.where, target.where] = [target.where, hunter.where];
  else if (power === 'Occult Theft') {
    arm(world, hunter, target.weapon);
    target.weapon = 0;
  }
}

export function kill(world: World, killer: Hunter, victim: Hunter): void {
  const room = roomOfHunter(killer);
  if (wouldWin(world, killer, victim, room)) {
    world.winner = killer;
    return;
  }
  for (const hunter of world.hunters) hunter.seen |= killer.weapon;
  arm(world, killer, 0);
  if (victim.power === 'Not Dead') {
    victim.power = null;
    return;
  }
  const { weapon } = victim;
  arm(world, victim, 0);
  victim.spot = null;
  if (world.rules.spoils) arm(world, killer, weapon);
}
