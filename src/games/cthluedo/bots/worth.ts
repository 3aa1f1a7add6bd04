import { at } from '../../../core/lists.js';
import { isDuel, isSacrifice } from './situation.js';
import { dangerIn, isGuard, type Reading, type Rival } from './suspicions.js';

/** Everything is priced in shares of the bot's present chance of winning, so dying costs 1. */
export const WORTH = {
  /** Being one turn nearer to the Weapon or the altar. */
  turn: 0.06,
  /** A Power that can stop a blow. */
  guard: 0.35,
  /** Being rid of a rival that is sure to attack the bot when it can. */
  safety: 0.5,
  /** The same, for a bot that counts the kill's worth in thinning the field apart. */
  safetyBesidesThinning: 0.3,
  /** Not being marked down by a rival for the rest of the game. */
  goodName: 0.4,
  /** The share of a kill's worth that is left when the victim spends a Power instead of dying. */
  forcedGuard: 0.5,
} as const;

/** The rounds before dawn over which caution wears away. Foresight finds openings, so it can afford to wait longer. */
const LAST_ROUNDS = { plain: 25, cunning: 10 };

/** A rival that is less likely than this to come for the bot is not worth a Weapon. */
const CAUSE_FOR_FEAR = 0.3;

/** Winning outright, for a bot with an even share of the chances. */
export function worthOfWinning({ rivals }: Reading): number {
  return Math.max(1, rivals.length);
}

/** Dawn is no better than death, so there is less to lose as it nears. */
export function costOfBlow({ hand, view, cunning }: Reading): number {
  const stake = Math.min(1, (view.dawn - view.round + 1) / (cunning ? LAST_ROUNDS.cunning : LAST_ROUNDS.plain));
  return stake * (isGuard(hand.power) ? WORTH.guard : 1);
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

/** Those who see an attack come after the attacker: at once if they are near, and for the rest of the game. */
function costOfNotoriety(reading: Reading, victim: Rival, room: string): number {
  const witnesses = reading.suspects.filter((rival) => rival !== victim);
  const duel = reading.rules.newQuarry === true && witnesses.length === 1;
  const roused = witnesses.map((rival) => ({ ...rival, hostility: duel ? 1 : rival.vengeance }));
  const atOnce = (dangerIn(reading, room, roused) - dangerIn(reading, room, witnesses)) * costOfBlow(reading);
  const lasting = duel ? 0 : witnesses.reduce((sum, rival) => sum + rival.vengeance - rival.hostility, 0);
  return atOnce + WORTH.goodName * lasting;
}

/** What attacking a rival in a location is worth, less what it costs. */
export function worthOfAttack(reading: Reading, victim: Rival, room: string): number {
  const lands = 1 - victim.guarded * (1 - WORTH.forcedGuard);
  if (isDuel(reading) || isSacrifice(reading, victim.seat, room)) return lands * worthOfWinning(reading);
  if (victim.seat === reading.quarry && !reading.rules.newQuarry) return -1;
  const menace = Math.max(victim.ready * at(victim.hunts, reading.me), victim.violence - 0.25);
  if (!reading.cunning)
    return lands * (menace > CAUSE_FOR_FEAR ? menace * WORTH.safety : 0) - costOfDisarming(reading, room);
  const gain = menace * WORTH.safetyBesidesThinning + worthOfThinning(reading, victim);
  return lands * gain - costOfDisarming(reading, room) - costOfNotoriety(reading, victim, room);
}
