import type { Rules } from '../../../../engine/setup.js';
import type { Power } from '../../rules/types.js';
import type { Spot } from '../spots.js';

/*
 * A sketch of the game that is a thousand times quicker to play than the referee's. A Weapon is one bit, so a pile, or
 * all that somebody has seen, is a number; locations and cultists are counted; and pieces never block one another.
 */

export const NOBODY = -1;

export interface Hunter {
  readonly seat: number;
  /** It heeds only the chants and blows that are aimed at it. */
  readonly isNovice: boolean;
  body: number;
  /** Null while dead. */
  spot: Spot | null;
  /** -1 while dead or outside. */
  room: number;
  /** 0 for none. */
  weapon: number;
  power: Power | null;
  who: number;
  how: number;
  where: number;
  /** The Weapons that it can name, and so can follow with its eyes. */
  seen: number;
  /** A bit for each seat whose Who it knows. */
  read: number;
  /** The body that it is chanting for, and where. */
  calls: number;
  callsIn: number;
}

export interface World {
  readonly rules: Rules;
  readonly rooms: readonly Spot[];
  readonly centre: Spot;
  /** The seat that is searching. */
  readonly me: number;
  readonly hunters: readonly Hunter[];
  readonly piles: number[];
  /** Settles every throw, so that two moves are compared under the same dice. */
  seed: number;
  round: number;
  winner: Hunter | null;
}

// These are spelt out, since spreading takes several times as long.
function copyOfHunter(hunter: Hunter): Hunter {
  const { seat, isNovice, body, spot, room, weapon, power, who, how, where, seen, read, calls, callsIn } = hunter;
  return { seat, isNovice, body, spot, room, weapon, power, who, how, where, seen, read, calls, callsIn };
}

export function copyOf({ rules, rooms, centre, me, hunters, piles, seed, round, winner }: World): World {
  return { rules, rooms, centre, me, hunters: hunters.map(copyOfHunter), piles: piles.slice(), seed, round, winner };
}

/** A hash of two whole numbers, from 0 up to 1. */
export function scramble(seed: number, salt: number): number {
  let hash = Math.imul(seed, 0x27d4eb2f) ^ Math.imul(salt + 1, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return ((hash ^ (hash >>> 16)) >>> 2) / 2 ** 30;
}

export const LUCK = { dice: 0, draw: 1, scry: 2, whim: 3 } as const;

/** The same for a seat in a round whatever has gone before. */
export function luck({ seed, round }: World, { seat }: Hunter, purpose: number): number {
  return scramble(seed, (round * 8 + seat) * 4 + purpose);
}

/** One of some Weapons, by a luck from 0 up to 1. */
export function oneOf(weapons: number, chance: number): number {
  let count = 0;
  for (let rest = weapons; rest !== 0; rest &= rest - 1) count++;
  let rest = weapons;
  for (let skip = Math.floor(chance * count); skip > 0; skip--) rest &= rest - 1;
  return rest & -rest;
}

export function pileIn({ piles }: World, room: number): number {
  return room < 0 ? 0 : (piles[room] ?? 0);
}

export function isReady({ rules: { impatientGods }, round }: World, { weapon, how }: Hunter): boolean {
  return weapon === how || (weapon !== 0 && !!impatientGods && round > 2 * impatientGods);
}

export function isAltar({ rules: { impatientGods }, round }: World, { where }: Hunter, room: number): boolean {
  return room === where || (room >= 0 && !!impatientGods && round > impatientGods);
}

/** 0 in the first round of chanting, and less after it. */
export function roundsToMoonrise({ rules, round }: World): number {
  return (rules.chanting ?? 0) - round;
}

export function wouldWin(world: World, hunter: Hunter, victim: Hunter, room: number): boolean {
  return victim.body === hunter.who && isReady(world, hunter) && isAltar(world, hunter, room);
}

export function withBody({ hunters }: World, body: number): Hunter | undefined {
  for (const hunter of hunters) if (hunter.body === body && hunter.spot !== null) return hunter;
  return undefined;
}

export function place(hunter: Hunter, spot: Spot | null): void {
  hunter.spot = spot;
  hunter.room = spot ? spot.room : -1;
}

/** Any Weapon that it held goes to the pile where it stands. */
export function arm(world: World, hunter: Hunter, weapon: number): void {
  const { room } = hunter;
  if (room >= 0) world.piles[room] = (pileIn(world, room) | hunter.weapon) & ~weapon;
  hunter.weapon = weapon;
  hunter.seen |= weapon;
}

/** Its How if it knows that it is there, else a card that it has not seen, else any. */
export function draw(world: World, hunter: Hunter): void {
  const pile = pileIn(world, hunter.room);
  if (pile === 0 || isReady(world, hunter)) return;
  const wanted = pile & hunter.seen & hunter.how;
  arm(world, hunter, wanted || oneOf(pile & ~hunter.seen || pile, luck(world, hunter, LUCK.draw)));
}

export function enter(world: World, hunter: Hunter, room: number): void {
  place(hunter, world.rooms[room] ?? null);
  draw(world, hunter);
}

export function chant(hunter: Hunter, body: number): void {
  hunter.calls = body;
  hunter.callsIn = hunter.room;
}

export function isChanting({ calls, callsIn, room }: Hunter): boolean {
  return calls !== NOBODY && callsIn === room;
}

function swapBodies(world: World, one: Hunter, other: Hunter): void {
  const { body, spot, weapon, power } = one;
  [one.body, one.weapon, one.power] = [other.body, other.weapon, other.power];
  [other.body, other.weapon, other.power] = [body, weapon, power];
  place(one, other.spot);
  place(other, spot);
  const bodies = world.hunters.length;
  for (const each of [one, other]) {
    each.seen |= each.weapon;
    if (each.who !== each.body) continue;
    each.who = (each.body + 1 + Math.floor(luck(world, each, LUCK.whim) * (bodies - 1))) % bodies;
  }
}

/** What a Power does, aimed at whichever of `target` and `room` it needs. */
export function takeEffect(world: World, hunter: Hunter, power: Power | null, target: Hunter, room: number): void {
  if (power === 'Fold Space') enter(world, hunter, room);
  else if (power === 'Uncanny Summons') enter(world, target, room);
  else if (power === 'Weird Sight') for (const pile of world.piles) hunter.seen |= world.rules.scrying ? pile : 0;
  else if (power === 'Mental Exchange') swapBodies(world, hunter, target);
  else if (power === 'Astral Misalignment') [hunter.where, target.where] = [target.where, hunter.where];
  else if (power === 'Occult Theft') {
    arm(world, hunter, target.weapon);
    target.weapon = 0;
  }
}

export function kill(world: World, killer: Hunter, victim: Hunter): void {
  if (wouldWin(world, killer, victim, killer.room)) {
    world.winner = killer;
    return;
  }
  for (const hunter of world.hunters) hunter.seen |= killer.weapon;
  const { weapon } = victim;
  arm(world, killer, 0);
  arm(world, victim, 0);
  if (victim.power === 'Not Dead') {
    victim.power = null;
    draw(world, victim);
    return;
  }
  place(victim, null);
  if (world.rules.spoils) arm(world, killer, weapon);
}
