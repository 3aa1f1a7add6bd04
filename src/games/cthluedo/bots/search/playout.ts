import type { Spot } from '../spots.js';
import { isGuard } from '../suspicions.js';
import { TURNS } from '../wild.js';
import { attack, cast, maySteal } from './answers.js';
import {
  chant,
  draw,
  enter,
  type Hunter,
  isAltar,
  isChanting,
  isReady,
  LUCK,
  luck,
  NOBODY,
  oneOf,
  pileIn,
  place,
  roundsToMoonrise,
  type World,
  withBody,
  wouldWin,
} from './world.js';

/** A sketch that lasts this many more rounds is given up. */
const HORIZON = 16;

/*
 * How everyone plays in a sketch. Rivals price their moves in turns as `hard` does. The searcher also tells a true chant
 * from a false one, waits at the very door of its Where, and chants to hinder when it has nothing to scry for.
 */

/** What stopping a chant is worth to a rival, with and without a Power to stop the blow instead, and to the searcher. */
const REPRIEVE = { guarded: 2.45, unguarded: 4.9, own: 2.3 };
/** What any other killing of an armed cultist is worth. */
const BRAWL = 0.2;
/** The chance that a cultist who can reach a ready hunter attacks it. */
const HOSTILITY = 0.52;
/** The share of the way to the Where that a searcher counts. */
const ONWARD = 0.25;
/** A Where that is more turns away than this is worth trading. */
const FAR = 1.8;

/** A chant is feared unless something that the hunter knows shows that it cannot win. */
function fearsChant(world: World, hunter: Hunter, chanter: Hunter): boolean {
  if (!isChanting(chanter)) return false;
  if (hunter.seat === world.me) return isReady(world, chanter);
  if (hunter.isNovice) return chanter.calls === hunter.body;
  const isLying = hunter.read & (1 << chanter.seat) && chanter.who !== chanter.calls;
  return !isLying && chanter.calls !== hunter.who && chanter.room !== hunter.where;
}

function worthOfReprieve({ me }: World, { seat, power }: Hunter): number {
  if (seat === me) return REPRIEVE.own;
  return isGuard(power) ? REPRIEVE.guarded : REPRIEVE.unguarded;
}

function worthOfAttack(world: World, hunter: Hunter, victim: Hunter): number {
  if (wouldWin(world, hunter, victim, victim.room)) return TURNS.winning;
  const reprieve = fearsChant(world, hunter, victim) ? worthOfReprieve(world, hunter) : 0;
  const setback = isReady(world, victim) ? TURNS.setback / (world.hunters.length - 0.8) : BRAWL;
  if (isReady(world, hunter)) return reprieve + setback - TURNS.weapon;
  if (victim.weapon === 0) return reprieve - TURNS.look;
  if (hunter.seen & hunter.how) return reprieve + setback + (victim.weapon === hunter.how ? TURNS.weapon : 0);
  return reprieve + setback + (hunter.seen & victim.weapon ? 0 : 2 * TURNS.look);
}

function bestVictim(world: World, hunter: Hunter, room: number): Hunter | null {
  let found = null;
  let most = 0;
  for (const victim of world.hunters) {
    if (victim === hunter || victim.room !== room) continue;
    const worth = worthOfAttack(world, hunter, victim);
    if (worth <= most) continue;
    found = victim;
    most = worth;
  }
  return found;
}

function holderOfHow({ hunters }: World, hunter: Hunter): Hunter | undefined {
  if (!(hunter.seen & hunter.how)) return undefined;
  for (const other of hunters) if (other !== hunter && other.weapon === hunter.how) return other;
  return undefined;
}

/** The Powers that fetch the How are played at once, in turn or out of it. */
function snatch(world: World, hunter: Hunter): void {
  const { power } = hunter;
  if (power !== 'Mental Exchange' && !(power === 'Occult Theft' && maySteal(hunter))) return;
  const holder = hunter.spot && holderOfHow(world, hunter);
  if (holder) cast(world, hunter, holder, hunter.room);
}

/** What can be done standing still. */
export function act(world: World, hunter: Hunter): void {
  if (world.winner) return;
  if (hunter.power === 'Weird Sight' && !(hunter.seen & hunter.how)) cast(world, hunter, hunter, hunter.room);
  snatch(world, hunter);
  while (hunter.room >= 0 && hunter.weapon !== 0 && !world.winner) {
    const victim = bestVictim(world, hunter, hunter.room);
    if (!victim) return;
    attack(world, hunter, victim.body);
  }
}

export function look(hunter: Hunter, other: Hunter): void {
  hunter.seen |= other.weapon;
  hunter.read |= 1 << other.seat;
}

function scry(world: World, hunter: Hunter): void {
  if (!world.rules.scrying) return;
  const { hunters, piles } = world;
  const chance = luck(world, hunter, LUCK.scry);
  let lying = 0;
  for (const pile of piles) lying |= pile;
  if (!(hunter.seen & hunter.how) && lying & ~hunter.seen) {
    const weapon = oneOf(lying & ~hunter.seen, chance);
    for (const pile of piles) if (pile & weapon) hunter.seen |= pile;
    return;
  }
  const other = hunters.find(({ weapon }) => weapon & ~hunter.seen) ?? hunters[Math.floor(chance * hunters.length)];
  if (other) look(hunter, other);
}

function readyRival(world: World, hunter: Hunter): Hunter | undefined {
  return world.hunters.find((other) => other !== hunter && other.spot !== null && isReady(world, other));
}

/** With its How in hand but in the wrong location, a Power may mend that. */
function seekAltar(world: World, hunter: Hunter): void {
  const { power, spot, where } = hunter;
  if (power === 'Fold Space' && roundsToMoonrise(world) <= 0) cast(world, hunter, hunter, where);
  const rival = power === 'Astral Misalignment' && (spot?.turns[where] ?? 0) > FAR && readyRival(world, hunter);
  if (rival) cast(world, hunter, rival, hunter.room);
}

function bodyToCall(world: World, hunter: Hunter): number | undefined {
  if (roundsToMoonrise(world) > 0) return undefined;
  if (isReady(world, hunter) && isAltar(world, hunter, hunter.room)) return hunter.who;
  const holder = hunter.weapon === 0 ? undefined : holderOfHow(world, hunter);
  const hinders = hunter.seat === world.me && hunter.seen & hunter.how;
  return (holder ?? (hinders ? readyRival(world, hunter) : undefined))?.body;
}

/** The rest of a turn in which a location was entered. */
export function settle(world: World, hunter: Hunter): void {
  act(world, hunter);
  if (world.winner || hunter.room < 0) return;
  if (isReady(world, hunter) && !isAltar(world, hunter, hunter.room)) seekAltar(world, hunter);
  const body = bodyToCall(world, hunter);
  if (body === undefined) scry(world, hunter);
  else chant(hunter, body);
}

export function arrive(world: World, hunter: Hunter, spot: Spot): void {
  place(hunter, spot);
  if (spot.room < 0) return;
  draw(world, hunter);
  settle(world, hunter);
}

/** The locations that it is making for, a bit for each. */
function goalsOf(world: World, hunter: Hunter): number {
  const everywhere = (1 << world.rooms.length) - 1;
  if (isReady(world, hunter)) return isAltar(world, hunter, hunter.where + 1) ? everywhere : 1 << hunter.where;
  const wanted = hunter.seen & hunter.how || ~hunter.seen;
  let goals = 0;
  for (const { room } of world.rooms) if (pileIn(world, room) & wanted) goals |= 1 << room;
  return goals || everywhere;
}

function nearestOf(goals: number, { turns }: Spot): number {
  let nearest = 31 - Math.clz32(goals);
  for (let rest = goals ^ (1 << nearest); rest !== 0; rest &= rest - 1) {
    const room = 31 - Math.clz32(rest & -rest);
    if ((turns[room] ?? 0) < (turns[nearest] ?? 0)) nearest = room;
  }
  return nearest;
}

/** The chance that somebody comes for a hunter who looks ready. */
function dangerIn({ hunters }: World, hunter: Hunter, room: number): number {
  let safe = 1;
  for (const other of hunters) if (other !== hunter) safe *= 1 - HOSTILITY * (other.spot?.reach[room] ?? 0);
  return 1 - safe;
}

function worthOfPlace(world: World, hunter: Hunter, goals: number, spot: Spot): number {
  const { room, turns } = spot;
  const ready = isReady(world, hunter);
  const wait = ready ? roundsToMoonrise(world) : 0;
  const isGoal = room >= 0 && wait <= 0 && (goals & (1 << room)) !== 0;
  const left = isGoal ? 0 : (turns[nearestOf(goals, spot)] ?? 0);
  const onward = ready || room === hunter.where ? 0 : ONWARD * (turns[hunter.where] ?? 0);
  const progress = -Math.max(wait, left) - onward;
  if (room < 0) return progress;
  const victim = hunter.weapon !== 0 || pileIn(world, room) !== 0 ? bestVictim(world, hunter, room) : null;
  const blow = victim ? worthOfAttack(world, hunter, victim) : 0;
  if (!ready) return progress + blow + (hunter.seen & hunter.how ? 0 : TURNS.look);
  if (isGoal) return progress + blow;
  // Fold Space makes any location nearly as good as the Where.
  if (hunter.seat === world.me && wait <= 0 && hunter.power === 'Fold Space') return Math.max(-BRAWL, progress + blow);
  return progress + blow - TURNS.weapon * dangerIn(world, hunter, room);
}

function throwFor(world: World, hunter: Hunter): number {
  const dice = Math.floor(36 * luck(world, hunter, LUCK.dice));
  return 2 + (dice % 6) + Math.floor(dice / 6);
}

export function walk(world: World, hunter: Hunter, total = throwFor(world, hunter)): void {
  const from = hunter.spot;
  if (world.winner || !from) return;
  const goals = goalsOf(world, hunter);
  const goal = nearestOf(goals, from);
  const dawdles =
    hunter.seat !== world.me &&
    from.room < 0 &&
    isReady(world, hunter) &&
    (from.turns[goal] ?? 0) < roundsToMoonrise(world);
  let chosen = dawdles ? from : from.toward(goal, total);
  let most = worthOfPlace(world, hunter, goals, chosen);
  for (const end of world.rooms) {
    if (end === from || (from.steps[end.room] ?? 0) > total) continue;
    const worth = worthOfPlace(world, hunter, goals, end);
    if (worth <= most) continue;
    chosen = end;
    most = worth;
  }
  arrive(world, hunter, chosen);
}

function playTurn(world: World, hunter: Hunter): void {
  if (!hunter.spot) place(hunter, world.centre);
  const called = isChanting(hunter) ? withBody(world, hunter.calls) : undefined;
  hunter.calls = NOBODY;
  if (called && called.room !== hunter.room) enter(world, called, hunter.room);
  act(world, hunter);
  walk(world, hunter);
}

/** Plays on from the end of a seat's turn until somebody wins, and gives the turns that it took. */
export function playOut(world: World, turn: number, first: number, dawn: number): number {
  const last = Math.min(dawn, world.round + HORIZON);
  let turns = 0;
  while (!world.winner) {
    for (const other of world.hunters) if (other.power !== null) snatch(world, other);
    const hunter = world.hunters[(turn + ++turns) % world.hunters.length];
    if (!hunter || (hunter.seat === first && ++world.round > last)) break;
    playTurn(world, hunter);
  }
  return turns;
}
