import { type Hunter, isReady, kill, LUCK, luck, roundsToMoonrise, takeEffect, type World, wouldWin } from './world.js';

/* How Powers meet blows, and one another, in a sketch: roughly as `hard` plays them. */

export const EVERYONE = -1;

/** Plays a hunter's Power, unless `objector` has Indomitable Will. */
export function cast(world: World, hunter: Hunter, target: Hunter, room: number, objector?: Hunter): void {
  const { power } = hunter;
  hunter.power = null;
  const isWronged = power === 'Mental Exchange' || (power === 'Occult Theft' && isReady(world, target));
  if (objector?.power === 'Indomitable Will') objector.power = null;
  else if (isWronged && target.power === 'Indomitable Will') target.power = null;
  else takeEffect(world, hunter, power, target, room);
}

export function maySteal({ weapon, room }: Hunter): boolean {
  return weapon === 0 || room >= 0;
}

function canStop(hunter: Hunter, isVictim: boolean, room: number): boolean {
  switch (hunter.power) {
    case 'Fold Space':
      return isVictim;
    case 'Uncanny Summons':
      return true;
    case 'Occult Theft':
      return maySteal(hunter);
    case 'Mental Exchange':
      return isVictim || hunter.room !== room;
    default:
      return hunter.power === 'Astral Misalignment';
  }
}

/** The location that is nearest to, or with a `sign` of -1 farthest from, another. */
function roomBy({ rooms }: World, from: number, sign: number, barred: number): number {
  let [found, least] = [0, Number.POSITIVE_INFINITY];
  for (const { room, turns } of rooms) {
    const far = sign * (turns[from] ?? 0);
    if (room !== barred && room !== from && far < least) [found, least] = [room, far];
  }
  return found;
}

function answer(world: World, helper: Hunter, attacker: Hunter, wins: boolean): void {
  const { room } = attacker;
  const objector = wins ? attacker : undefined;
  if (helper.power === 'Fold Space') cast(world, helper, helper, roomBy(world, helper.where, 1, room), objector);
  else if (helper.power === 'Mental Exchange' && !wins) {
    const others = world.hunters.filter((other) => other !== helper && other !== attacker && other.spot !== null);
    cast(world, helper, others[Math.floor(luck(world, helper, LUCK.whim) * others.length)] ?? attacker, room);
  } else cast(world, helper, attacker, roomBy(world, room, -1, room), objector);
}

/** An attack on a body, with the Powers that answer it. `asked` has a bit for each seat that has not yet passed. */
export function attack(world: World, attacker: Hunter, body: number, asked = EVERYONE): void {
  for (let unheard = asked; attacker.weapon !== 0 && attacker.room >= 0; unheard = EVERYONE) {
    const { room } = attacker;
    const victim = world.hunters.find((other) => other.body === body && other.room === room && other !== attacker);
    if (!victim) return;
    const wins = wouldWin(world, attacker, victim, room);
    // Only a chant warns bystanders that a blow will win.
    const alarms = wins && roundsToMoonrise(world) < 0;
    const helper = world.hunters.find(
      (other) =>
        other !== attacker &&
        other.spot !== null &&
        unheard & (1 << other.seat) &&
        (other === victim || (alarms && !other.isNovice)) &&
        canStop(other, other === victim, room),
    );
    if (!helper) {
      kill(world, attacker, victim);
      return;
    }
    answer(world, helper, attacker, wins);
  }
}
