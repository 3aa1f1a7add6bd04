import type { Spot } from '../spots.js';
import { TURNS } from '../wild.js';
import {
  arm,
  cast,
  type Hunter,
  isAltar,
  isMoonUp,
  isReady,
  kill,
  LUCK,
  luck,
  maySummon,
  NOBODY,
  oneOf,
  pileIn,
  roomOfHunter,
  type World,
  withBody,
  wouldWin,
} from './world.js';

/* How everyone plays in a sketch: roughly as `hard` does. */

/** A sketch that lasts this many more rounds is given up. */
const HORIZON = 12;
/** The chance that a bystander who could stop a winning blow sees the need. */
const VIGILANCE = 0.7;

function canStop(world: World, hunter: Hunter, isVictim: boolean, wins: boolean): boolean {
  switch (hunter.power) {
    case 'Fold Space':
      return isVictim;
    case 'Uncanny Summons':
      return maySummon(world);
    case 'Occult Theft':
      return hunter.weapon === 0 || roomOfHunter(hunter) >= 0;
    case 'Mental Exchange':
      return true;
    default:
      return wins && hunter.power === 'Astral Misalignment';
  }
}

/** An attack, with the Powers that answer it. `silent` has chosen not to answer. */
export function attack(world: World, attacker: Hunter, victim: Hunter, silent?: Hunter): void {
  const room = roomOfHunter(attacker);
  while (room >= 0 && attacker.weapon !== 0 && roomOfHunter(attacker) === room && roomOfHunter(victim) === room) {
    const wins = wouldWin(world, attacker, victim, room);
    const helps = (hunter: Hunter): boolean =>
      hunter !== attacker &&
      hunter !== silent &&
      hunter.spot !== null &&
      canStop(world, hunter, hunter === victim, wins) &&
      (hunter === victim || (wins && luck(world, hunter, LUCK.answer) < VIGILANCE));
    const helper = helps(victim) ? victim : world.hunters.find(helps);
    if (!helper) {
      kill(world, attacker, victim);
      return;
    }
    const isExchange = helper.power === 'Mental Exchange';
    if (attacker.power === 'Indomitable Will' && (wins || isExchange)) [attacker.power, helper.power] = [null, null];
    else {
      cast(world, helper, attacker, (room + (world.rooms.length >> 1)) % world.rooms.length);
      if (isExchange) return;
    }
  }
}

function worthOfAttack(world: World, hunter: Hunter, victim: Hunter, room: number): number {
  if (wouldWin(world, hunter, victim, room)) return TURNS.winning;
  const isThreat = isReady(world, victim);
  const reprieve = victim.calls !== NOBODY && victim.callsIn === room ? TURNS.reprieve * (isThreat ? 0.8 : 0.3) : 0;
  const setback = isThreat ? (0.7 * TURNS.setback) / (world.hunters.length - 1) : 0;
  if (isReady(world, hunter)) return reprieve + setback - TURNS.weapon;
  if (victim.weapon === 0) return -TURNS.look;
  if (hunter.seen & hunter.how) return reprieve + setback + (victim.weapon === hunter.how ? TURNS.weapon : 0.1);
  return reprieve + setback + (hunter.seen & victim.weapon ? 0.1 : 2 * TURNS.look);
}

function bestVictim(world: World, hunter: Hunter, room: number): { victim: Hunter; worth: number } | null {
  let found = null;
  for (const victim of world.hunters) {
    if (victim === hunter || roomOfHunter(victim) !== room) continue;
    const worth = worthOfAttack(world, hunter, victim, room);
    if (worth > (found?.worth ?? 0)) found = { victim, worth };
  }
  return found;
}

function holderOfHow({ hunters }: World, hunter: Hunter): Hunter | undefined {
  return hunter.seen & hunter.how
    ? hunters.find((other) => other !== hunter && other.weapon === hunter.how)
    : undefined;
}

function playPower(world: World, hunter: Hunter): void {
  const { power } = hunter;
  const room = roomOfHunter(hunter);
  if (power === 'Weird Sight' && !(hunter.seen & hunter.how)) cast(world, hunter, hunter, room);
  else if (power === 'Uncanny Summons') {
    const quarry = withBody(world, hunter.who);
    const isDue = quarry && maySummon(world) && roomOfHunter(quarry) !== room && wouldWin(world, hunter, quarry, room);
    if (isDue) cast(world, hunter, quarry, room);
  } else if (power === 'Mental Exchange' || (power === 'Occult Theft' && canStop(world, hunter, false, false))) {
    const holder = holderOfHow(world, hunter);
    if (holder) cast(world, hunter, holder, room);
  }
}

/** What can be done standing still. */
export function act(world: World, hunter: Hunter): void {
  playPower(world, hunter);
  const room = roomOfHunter(hunter);
  const found = room >= 0 && hunter.weapon !== 0 ? bestVictim(world, hunter, room) : null;
  if (found) attack(world, hunter, found.victim);
}

export function draw(world: World, hunter: Hunter): void {
  const pile = pileIn(world, roomOfHunter(hunter));
  if (pile === 0 || isReady(world, hunter)) return;
  arm(
    world,
    hunter,
    pile & hunter.seen & hunter.how || oneOf(pile & ~hunter.seen || pile, luck(world, hunter, LUCK.draw)),
  );
}

export function chant(hunter: Hunter, body: number): void {
  hunter.calls = body;
  hunter.callsIn = roomOfHunter(hunter);
}

export function scry(world: World, hunter: Hunter): void {
  if (!world.rules.scrying || hunter.seen & hunter.how) return;
  const weapon = oneOf(((1 << world.rooms.length) - 1) & ~hunter.seen, luck(world, hunter, LUCK.scry));
  hunter.seen |= world.piles.find((pile) => pile & weapon) ?? weapon;
}

/** The end of a turn in which a location was entered. */
export function performRite(world: World, hunter: Hunter): void {
  if (world.winner || roomOfHunter(hunter) < 0) return;
  if (!isMoonUp(world)) scry(world, hunter);
  else if (isReady(world, hunter)) {
    if (hunter.power === 'Fold Space' && !isAltar(world, hunter, roomOfHunter(hunter)))
      cast(world, hunter, hunter, hunter.where);
    if (isAltar(world, hunter, roomOfHunter(hunter))) chant(hunter, hunter.who);
  } else {
    const holder = hunter.weapon === 0 ? undefined : holderOfHow(world, hunter);
    if (holder) chant(hunter, holder.body);
    else scry(world, hunter);
  }
}

export function arrive(world: World, hunter: Hunter, spot: Spot): void {
  hunter.spot = spot;
  if (spot.room < 0) return;
  draw(world, hunter);
  act(world, hunter);
  performRite(world, hunter);
}

/** The locations that it is making for, a bit for each. */
function goalsOf(world: World, hunter: Hunter): number {
  if (isReady(world, hunter)) return isAltar(world, hunter, hunter.where + 1) ? -1 : 1 << hunter.where;
  const wanted = hunter.seen & hunter.how || ~hunter.seen;
  return world.piles.reduce((goals, pile, room) => (pile & wanted ? goals | (1 << room) : goals), 0) || -1;
}

function turnsTo(goals: number, { room, nearest }: Spot, wait: number): number {
  if (room >= 0 && wait === 0 && goals & (1 << room)) return 0;
  for (const near of nearest) if (goals & (1 << near.room)) return Math.max(wait, near.turns);
  return wait;
}

export function walk(world: World, hunter: Hunter): void {
  if (world.winner || !hunter.spot) return;
  let dice = luck(world, hunter, LUCK.dice);
  const thrown = hunter.spot.throws.find(({ chance }) => {
    dice -= chance;
    return dice < 0;
  });
  const goals = goalsOf(world, hunter);
  let company = 0;
  for (const other of world.hunters) if (roomOfHunter(other) >= 0) company |= 1 << roomOfHunter(other);
  const wait = isReady(world, hunter) ? Math.max(0, (world.rules.chanting ?? 0) - world.round) : 0;
  const look = hunter.seen & hunter.how ? (wait > 0 ? -0.3 : 0) : TURNS.look;
  let [chosen, most] = [hunter.spot, Number.NEGATIVE_INFINITY];
  for (const end of thrown?.ends ?? []) {
    const canStrike =
      end.room >= 0 && company & (1 << end.room) && (hunter.weapon !== 0 || pileIn(world, end.room) !== 0);
    const blow = canStrike ? (bestVictim(world, hunter, end.room)?.worth ?? 0) : 0;
    const worth = blow + (end.room >= 0 ? look : 0) - turnsTo(goals, end, wait);
    if (worth > most) [chosen, most] = [end, worth];
  }
  arrive(world, hunter, chosen);
}

function playTurn(world: World, hunter: Hunter): void {
  hunter.spot ??= world.centre;
  const called =
    hunter.calls !== NOBODY && hunter.callsIn === hunter.spot.room ? withBody(world, hunter.calls) : undefined;
  hunter.calls = NOBODY;
  if (called) called.spot = hunter.spot;
  act(world, hunter);
  walk(world, hunter);
}

/** Plays on from the end of a seat's turn until somebody wins. */
export function playOut(world: World, turn: number, first: number, dawn: number): void {
  const last = Math.min(dawn, world.round + HORIZON);
  for (let seat = turn; !world.winner; ) {
    seat = (seat + 1) % world.hunters.length;
    if (seat === first && ++world.round > last) return;
    const hunter = world.hunters[seat];
    if (hunter) playTurn(world, hunter);
  }
}
