import { type Place, roomOf } from '../../../board/board.js';
import { best, offered } from '../../../bots/choose.js';
import { turnsLeft } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';
import { whereaboutsOf } from '../analysis/knowledge.js';
import type { Chant, RiteMove, ScryMove } from '../rules/types.js';
import { roomsToSearch } from './places.js';
import { cardsIn, isDuel, isSacrifice, roundsToMoonrise, seatOf } from './situation.js';
import { chanceOfSacrifice, dangerIn, isGuard, type Reading, type Rival } from './suspicions.js';

/** With chanting the hunt is a race, so everything is priced in turns. */
export const TURNS = {
  winning: 12,
  /** Stopping a chant that would surely win. */
  reprieve: 5,
  /** Gaining or losing the How. */
  weapon: 3,
  /** Seeing one more card. */
  look: 0.7,
  /** Disarming the only rival, when it is ready. */
  setback: 3,
  /** Being in a location that suits its character. */
  whim: 0.05,
} as const;

/** How often any one chant is made by a cultist whom it would not bring the win. */
const IDLE_CHANT = 0.02;

export function chanceChantWins(reading: Reading, { seat, cultist, room }: Chant): number {
  const chanter = reading.suspects.find((rival) => rival.seat === seat);
  const prior = chanter ? chanceOfSacrifice(reading, chanter, seatOf(reading, cultist), room) : 0;
  return prior / (prior + (1 - prior) * IDLE_CHANT);
}

function isSearching({ ready, knowledge, hand }: Reading): boolean {
  return !ready && whereaboutsOf(knowledge, hand.how) === null;
}

function holderOfHow({ suspects, knowledge, hand, ready }: Reading): Rival | undefined {
  return ready ? undefined : suspects.find(({ seat }) => at(knowledge.hands, seat).weapon === hand.how);
}

/** A plain bot leaves other people's troubles to them, and strikes only for the win, its How or its life. */
export function worthOfWildAttack(reading: Reading, victim: Rival, room: string): number {
  const { view, cunning, ready, hand, knowledge, suspects, rules, me } = reading;
  if (isSacrifice(reading, victim.seat, room) || isDuel(reading)) return TURNS.winning;
  const chant = view.chants?.find(({ seat }) => seat === victim.seat);
  const matters = chant && (cunning || seatOf(reading, chant.cultist) === me);
  const reprieve = matters ? chanceChantWins(reading, chant) * TURNS.reprieve * (isGuard(hand.power) ? 0.5 : 1) : 0;
  const weapon = ready ? -TURNS.weapon : victim === holderOfHow(reading) ? TURNS.weapon : 0;
  if (!cunning) return reprieve + weapon;
  const isUnseen = victim.armed && at(knowledge.hands, victim.seat).weapon === null;
  const look = rules.spoils && isUnseen && isSearching(reading) ? 2 * TURNS.look : 0;
  const disarms = victim.armed && !rules.spoils ? TURNS.look : 0;
  return (
    reprieve +
    weapon +
    look +
    (victim.ready * TURNS.setback) / suspects.length -
    disarms -
    (victim.armed ? 0 : TURNS.look)
  );
}

function goalsOf(reading: Reading): readonly string[] {
  const { ready, view, hand, routes } = reading;
  if (ready) return view.required.where ? [hand.where] : routes.board.rooms;
  const rooms = roomsToSearch(reading);
  if (rooms.length > 0) return rooms;
  const stocked = routes.board.rooms.filter((room) => cardsIn(reading, room) > 0);
  if (hand.weapon === null && stocked.length > 0) return stocked;
  // Whoever holds the How can be chanted for from anywhere, and best from the Where.
  return routes.board.rooms;
}

export function appraiseWildPlaces(reading: Reading): (place: Place) => number {
  const { routes, hand, suspects, ready, cunning, rules } = reading;
  const goals = goalsOf(reading);
  const rite = isSearching(reading) && rules.scrying ? TURNS.look : 0;
  return (place) => {
    const room = roomOf(place);
    const onward = cunning && !ready ? turnsLeft(routes, place, [hand.where]) / 4 : 0;
    // Whoever is in the Where too soon must walk out of it again, and meanwhile shows where it is.
    const isEarly = cunning && ready && roundsToMoonrise(reading) > 0;
    const progress = isEarly
      ? -Math.max(roundsToMoonrise(reading), routes.turns(place, hand.where))
      : -turnsLeft(routes, place, goals) - onward;
    if (room === null) return progress;
    const isArmed = hand.weapon !== null || cardsIn(reading, room) > 0;
    const company = suspects.filter((rival) => isArmed && roomOf(rival.place) === room);
    const blow = Math.max(0, ...company.map((rival) => worthOfWildAttack(reading, rival, room)));
    const danger = cunning && ready && (isEarly || !goals.includes(room)) ? dangerIn(reading, room) * TURNS.weapon : 0;
    return progress + rite + blow - danger + TURNS.whim * reading.liking(place);
  };
}

function worthOfScrying(reading: Reading, { target }: ScryMove): number {
  const { knowledge, routes, suspects, here, cunning } = reading;
  const searching = isSearching(reading);
  const rival = suspects.find(({ seat }) => seat === seatOf(reading, target));
  if (rival) {
    const { weapon, who } = at(knowledge.hands, rival.seat);
    const isUnseen = rival.armed && weapon === null;
    return (isUnseen ? (searching ? 1 - rival.ready / 2 : 0.1) : 0) + (who === null ? 0.05 + rival.ready / 10 : 0);
  }
  const unseen = at(knowledge.piles, routes.board.rooms.indexOf(target)).filter((card) => card === null).length;
  // A card next door will be seen anyway, by taking it.
  const far = cunning && here !== null ? Math.min(2.5, routes.turns({ room: here }, target)) / 10 : 0;
  return unseen * (searching ? 0.8 + far : 0.01);
}

/** Chants for its quarry when that would win, or for whoever holds its How; otherwise scries what it most needs. */
export function chooseRite(reading: Reading): RiteMove | undefined {
  const { options, here, hand, view, me, ready, random } = reading;
  if (!offered(options, 'end') || here === null) return undefined;
  const holder = hand.weapon === null ? undefined : holderOfHow(reading);
  const isAltar = ready && (here === hand.where || !view.required.where);
  const wanted = isAltar ? hand.who : holder && at(view.seats, holder.seat).cultist;
  const chant = options.find((option) => option.type === 'chant' && option.cultist === wanted);
  if (chant && wanted) return { by: me, type: 'chant', cultist: wanted };
  const useful = options.filter((option) => option.type === 'scry').filter((scry) => worthOfScrying(reading, scry) > 0);
  return best(useful, (scry) => worthOfScrying(reading, scry), random);
}
