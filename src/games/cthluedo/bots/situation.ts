import { type Place, roomOf } from '../../../board/board.js';
import type { BotSeat, Decision } from '../../../bots/bot.js';
import { likingOf, styleOf } from '../../../bots/characters.js';
import { offered } from '../../../bots/choose.js';
import type { Routes } from '../../../bots/routes.js';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import type { Random } from '../../../core/random.js';
import type { Rules } from '../../../engine/setup.js';
import type { Option, SeatMove } from '../../registries/types.js';
import type { CthluedoView, Hand, PowerMove } from '../rules/types.js';

const AVERAGE_THROW = 7;

/** One decision, with the facts that every level reads off it. */
export interface Situation {
  readonly me: Seat;
  readonly rules: Rules;
  readonly routes: Routes;
  readonly random: Random;
  readonly view: CthluedoView;
  readonly options: readonly Option[];
  readonly hand: Hand;
  /** The location that the bot is in. */
  readonly here: string | null;
  /** The other living seats. */
  readonly rivals: readonly Seat[];
  /** The rival that controls the bot's Who. */
  readonly quarry: Seat | null;
  /** 1 for a place that suits the bot's character, and otherwise 0. */
  readonly liking: (place: Place) => number;
  /** The Weapon in hand will do for the sacrifice. */
  readonly ready: boolean;
}

export function situationOf(seat: BotSeat, routes: Routes, { view, options }: Decision): Situation | null {
  if (view.game !== 'cthluedo' || view.hand === null || options.length === 0) return null;
  const { hand, seats } = view;
  const me = seat.seat;
  const rivals = [...seats.keys()].filter((other) => other !== me && at(seats, other).place !== null);
  return {
    me,
    rules: seat.setup.rules,
    routes,
    random: seat.random,
    view,
    options,
    hand,
    here: roomOf(at(seats, me).place),
    rivals,
    liking(place) {
      const room = roomOf(place);
      const isTaken = rivals.some((other) => roomOf(at(seats, other).place) === room);
      return room !== null && styleOf(seat) ? likingOf(seat)(room, isTaken) : 0;
    },
    quarry: rivals.find((other) => at(seats, other).cultist === hand.who) ?? null,
    ready: hand.weapon !== null && (hand.weapon === hand.how || !view.required.how),
  };
}

export function placeOf({ view }: Situation, seat: Seat): Place | null {
  return at(view.seats, seat).place;
}

export function seatOf({ view }: Situation, cultist: string): Seat {
  return view.seats.findIndex((seat) => seat.cultist === cultist);
}

export function cardsIn({ view }: Situation, room: string): number {
  return view.piles.find((pile) => pile.room === room)?.cards ?? 0;
}

/** Under `newQuarry` the last cultist alive wins, so between the last two any Weapon and any location will do. */
export function isDuel({ rules, rivals }: Situation): boolean {
  return rules.newQuarry === true && !rules.revenants && rivals.length === 1;
}

/** Whether killing a seat in a location, with the Weapon in hand, would be the sacrifice. */
export function isSacrifice(situation: Situation, victim: Seat, room: string | null): boolean {
  const { ready, quarry, hand, view } = situation;
  return ready && victim === quarry && room !== null && (room === hand.where || !view.required.where);
}

/** The rounds still to pass before a chant can be begun. */
export function roundsToMoonrise({ rules, view }: Situation): number {
  return Math.max(0, (rules.chanting ?? 0) - view.round);
}

/** The move that lets play go on, when nothing better is wanted. */
export function routine({ options }: Situation): SeatMove | undefined {
  return offered(options, 'pass') ?? offered(options, 'roll') ?? offered(options, 'end');
}

export function powersOffered({ options }: Situation): PowerMove[] {
  return options.filter((option) => option.type === 'power');
}

/** The seat whose cultist a Power names. */
export function targetOf(situation: Situation, move: PowerMove): Seat | null {
  return 'cultist' in move ? seatOf(situation, move.cultist) : null;
}

/** Whether a Power makes the attack now under way lapse. */
export function stopsBlow(situation: Situation, move: PowerMove): boolean {
  const { view, me } = situation;
  const victim = view.attacked === null ? null : seatOf(situation, view.attacked);
  const target = targetOf(situation, move);
  switch (move.power) {
    case 'Fold Space':
      return victim === me;
    case 'Uncanny Summons':
      return target === view.turn || target === victim;
    case 'Occult Theft':
      return target === view.turn;
    case 'Mental Exchange':
      return target === view.turn && (victim === me || situation.here !== roomOf(placeOf(situation, view.turn)));
    default:
      return false;
  }
}

/** Whether a Power brings the bot and its quarry together where the sacrifice can follow at once. */
export function setsUpSacrifice(situation: Situation, move: PowerMove): boolean {
  const { quarry, here, view, me } = situation;
  if (quarry === null || view.turn !== me) return false;
  if (move.power === 'Fold Space') {
    return move.room === roomOf(placeOf(situation, quarry)) && isSacrifice(situation, quarry, move.room);
  }
  if (move.power !== 'Uncanny Summons') return false;
  return move.room === here && targetOf(situation, move) === quarry && isSacrifice(situation, quarry, here);
}

/** About how many turns it takes to reach the location that is handiest both for the bot and for someone it follows. */
export function turnsToWaylay(routes: Routes, from: Place, prey: Place): number {
  return Math.min(
    ...routes.board.rooms.map((room) => routes.turns(from, room) + routes.steps(prey, room) / AVERAGE_THROW),
  );
}
