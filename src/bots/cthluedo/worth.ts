import { at } from '../../core/lists.js';
import { isDuel, isSacrifice } from './situation.js';
import { isGuard, type Reading, type Rival } from './suspicions.js';

/** Everything is priced in shares of the bot's present chance of winning, so dying costs 1. */
export const WORTH = {
  /** Being one turn nearer to the Weapon or the altar. */
  turn: 0.06,
  /** A Power that can stop a blow. */
  guard: 0.35,
  /** Being rid of a rival that is sure to attack the bot when it can. */
  safety: 0.5,
  /** The share of a kill's worth that is left when the victim spends a Power instead of dying. */
  forcedGuard: 0.5,
} as const;

/** What sets the two stronger levels apart. */
export interface Temper {
  /** Counts each dead rival as one fewer to beat, and not only as one fewer to fear. */
  readonly ruthless: boolean;
  /** Foresees where rivals will be at its next turn, and what its next throw may force on it. */
  readonly farSighted: boolean;
}

/** Winning outright, for a bot with an even share of the chances. */
export function worthOfWinning({ rivals }: Reading): number {
  return Math.max(1, rivals.length);
}

export function costOfBlow({ hand }: Reading): number {
  return isGuard(hand.power) ? WORTH.guard : 1;
}

/** A kill leaves the Weapon on the pile, and a cultist must go out and come back for it. */
function costOfDisarming({ ready, routes, view }: Reading, room: string): number {
  if (!ready || !view.required.how) return WORTH.turn / 2;
  return WORTH.turn * Math.min(4, routes.turns({ room }, room)) * (view.required.where ? 1 : 2);
}

/** The gain from one rival fewer: the bot's share of the chances grows by its part of theirs. */
function worthOfThinning({ suspects, ready, rules, view }: Reading, victim: Rival): number {
  const prospects = (rival: Rival): number =>
    (1 + rival.ready) * view.seats.reduce((sum, { place }, seat) => sum + (place ? at(rival.hunts, seat) : 0), 0);
  const others = suspects.reduce((sum, rival) => sum + (rival === victim ? 0 : prospects(rival)), ready ? 2 : 1);
  // As written, most games have no winner, so a rival's chances seldom pass to anyone.
  return (prospects(victim) / others) * (rules.newQuarry ? 1 : 0.3);
}

/** What attacking a rival in a location is worth, less what it costs. */
export function worthOfAttack(reading: Reading, temper: Temper, victim: Rival, room: string): number {
  const lands = 1 - victim.guarded * (1 - WORTH.forcedGuard);
  if (isDuel(reading) || isSacrifice(reading, victim.seat, room)) return lands * worthOfWinning(reading);
  if (victim.seat === reading.quarry && !reading.rules.newQuarry) return -1;
  const menace = Math.max(victim.ready * at(victim.hunts, reading.me), victim.violence - 0.25);
  const thinning = temper.ruthless ? worthOfThinning(reading, victim) : 0;
  const gain = (menace > 0.3 ? menace * WORTH.safety : 0) + thinning;
  return lands * gain - costOfDisarming(reading, room);
}
