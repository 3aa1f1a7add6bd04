import { type Place, roomOf } from '../../../board/board.js';
import { chanceToCover } from '../../../bots/routes.js';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { CthluedoKnowledge } from '../analysis/knowledge.js';
import { POWERS } from '../rules/types.js';
import { chanceReady, type Habits, looksDangerous } from './habits.js';
import { cardsIn, isDuel, type Situation } from './situation.js';

/** The bot's best guess at a living rival: what it knows for certain, filled in from the rival's habits. */
export interface Rival {
  readonly seat: Seat;
  readonly place: Place;
  readonly armed: boolean;
  /** The chance that its Weapon will do for its sacrifice. */
  readonly ready: number;
  /** For each seat, the chance that it is this rival's quarry. */
  readonly hunts: readonly number[];
  /** For each location of the edition, the chance that it is this rival's Where. */
  readonly altar: readonly number[];
  /** The chance that it attacks when it can, though the kill would not win. */
  readonly violence: number;
  /** The same, of a cultist that looks dangerous. */
  readonly vengeance: number;
  /** The same, of the bot as it looks now. */
  readonly hostility: number;
  /** The chance that it holds a Power with which to outlive a blow. */
  readonly guarded: number;
}

/** A decision, with all that the bot knows and suspects. */
export interface Reading extends Situation {
  readonly knowledge: CthluedoKnowledge;
  readonly suspects: readonly Rival[];
  /** Sets `hard` apart: it weighs how it looks to others, counts a dead rival as a gain, and looks a turn ahead. */
  readonly cunning: boolean;
}

const GUARDS: readonly string[] = ['Not Dead', 'Fold Space', 'Uncanny Summons', 'Mental Exchange', 'Occult Theft'];

/** Before it has had an opening, a stranger is taken to attack at this share of them. Few do where killing cannot win. */
function usualViolence({ rules }: Situation): number {
  return rules.newQuarry ? 0.2 : 0.02;
}

const USUAL_VENGEANCE = 0.8;

export function isGuard(power: string | null): boolean {
  return power !== null && GUARDS.includes(power);
}

function shares(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

function guessWho({ view, rules, hand }: Situation, known: string | null, seat: Seat, habits: Habits): number[] {
  return shares(
    view.seats.map(({ cultist, place }, other) => {
      if (known !== null) return cultist === known ? 1 : 0;
      if (other === seat || (rules.newQuarry && !rules.revenants && place === null)) return 0;
      // Only a decree gives two seats one quarry.
      const taken = cultist === hand.who && !(rules.newQuarry && view.seats.some((each) => each.place === null));
      return taken ? 0 : (habits.who.get(cultist) ?? 1);
    }),
  );
}

function guessWhere({ routes }: Situation, { hands }: CthluedoKnowledge, seat: Seat, habits: Habits): number[] {
  const known = at(hands, seat).where;
  return shares(
    routes.board.rooms.map((room, index) => {
      if (known !== null) return room === known ? 1 : 0;
      return hands.some((hand) => hand.where === room) ? 0 : at(habits.where, index);
    }),
  );
}

function guessReady({ view, hand }: Situation, { hands }: CthluedoKnowledge, seat: Seat, habits: Habits): number {
  const { weapon, how, hasWeapon } = at(hands, seat);
  if (!hasWeapon || weapon === hand.how) return Number(hasWeapon && !view.required.how);
  if (!view.required.how) return 1;
  return weapon !== null && how !== null ? Number(weapon === how) : chanceReady(habits);
}

function guessGuarded({ view }: Situation, { hands }: CthluedoKnowledge, seat: Seat): number {
  const { power, hasPower } = at(hands, seat);
  if (!hasPower || power !== null) return Number(isGuard(power));
  const unseen = POWERS.filter((name) => !view.spent.includes(name) && !hands.some((hand) => hand.power === name));
  return unseen.filter(isGuard).length / Math.max(1, unseen.length);
}

function guessTemper(
  situation: Situation,
  { provoked, unprovoked }: Habits,
  cunning: boolean,
  feared: boolean,
): Pick<Rival, 'violence' | 'vengeance' | 'hostility'> {
  if (isDuel(situation)) return { violence: 1, vengeance: 1, hostility: 1 };
  const violence =
    (provoked.attacks + unprovoked.attacks + usualViolence(situation)) / (provoked.openings + unprovoked.openings + 1);
  if (!cunning) return { violence, vengeance: violence, hostility: violence };
  const wanton = (unprovoked.attacks + usualViolence(situation) / 2) / (unprovoked.openings + 1);
  const vengeance = Math.max(wanton, (provoked.attacks + USUAL_VENGEANCE) / (provoked.openings + 1));
  return { violence, vengeance, hostility: feared ? vengeance : wanton };
}

export function readTable(
  situation: Situation,
  knowledge: CthluedoKnowledge,
  watched: readonly Habits[],
  cunning: boolean,
): Reading {
  const feared = looksDangerous(at(watched, situation.me));
  const suspects = situation.rivals.map((seat): Rival => {
    const habits = at(watched, seat);
    const { place, hasWeapon } = at(situation.view.seats, seat);
    return {
      seat,
      place: place ?? 'centre',
      armed: hasWeapon,
      ready: guessReady(situation, knowledge, seat, habits),
      hunts: guessWho(situation, at(knowledge.hands, seat).who, seat, habits),
      altar: guessWhere(situation, knowledge, seat, habits),
      ...guessTemper(situation, habits, cunning, feared),
      guarded: guessGuarded(situation, knowledge, seat),
    };
  });
  return { ...situation, knowledge, suspects, cunning };
}

/** The chance that a rival would win by killing a seat in a location. */
export function chanceOfSacrifice({ view, routes }: Situation, rival: Rival, victim: Seat, room: string): number {
  const there = view.required.where ? at(rival.altar, routes.board.rooms.indexOf(room)) : 1;
  return rival.ready * at(rival.hunts, victim) * there;
}

/** The chance that a rival attacks the bot in a location, if it can get there. */
export function willToAttack(reading: Reading, rival: Rival, room: string): number {
  const armed = rival.armed || (roomOf(rival.place) !== room && cardsIn(reading, room) > 0);
  if (!armed) return 0;
  const sacrifice = chanceOfSacrifice(reading, rival, reading.me, room);
  return sacrifice + (1 - sacrifice) * rival.hostility;
}

/** The chance of being attacked in a location before the bot's next turn. */
export function dangerIn(reading: Reading, room: string, rivals: readonly Rival[] = reading.suspects): number {
  const blow = (rival: Rival): number =>
    chanceToCover(reading.routes.steps(rival.place, room)) * willToAttack(reading, rival, room);
  return 1 - rivals.reduce((safe, rival) => safe * (1 - blow(rival)), 1);
}
