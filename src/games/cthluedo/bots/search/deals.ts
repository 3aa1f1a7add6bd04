import { at, replaceAt } from '../../../../core/lists.js';
import { POWERS } from '../../rules/types.js';
import { atlasOf } from '../spots.js';
import type { Reading } from '../suspicions.js';
import type { Trail } from './trail.js';
import { type Hunter, NOBODY, scramble, type World } from './world.js';

/** What is left of a weight when another seat has the card. It is not 0, as a new quarry may be shared. */
const TAKEN = 1e-6;

function only(index: number, weights: readonly number[]): number[] {
  return weights.map((_, each) => Number(each === index));
}

/** An index, by its weight and a luck from 0 up to 1. `taken` has a bit for each that is spoken for. */
function drawBy(weights: readonly number[], taken: number, luck: number): number {
  let left = 0;
  for (let index = 0; index < weights.length; index++)
    left += (weights[index] ?? 0) * (taken & (1 << index) ? TAKEN : 1);
  left *= luck;
  for (let index = 0; index < weights.length; index++) {
    left -= (weights[index] ?? 0) * (taken & (1 << index) ? TAKEN : 1);
    if (left < 0) return index;
  }
  return weights.length - 1;
}

/** The names that the bot can put to the trail's cards. */
function namesOf({ knowledge }: Reading, { piles, suspects }: Trail): (string | null)[] {
  const names = piles.map((): string | null => null);
  for (const [room, pile] of piles.entries()) {
    for (const [index, card] of pile.entries()) names[card] = at(knowledge.piles, room)[index] ?? null;
  }
  for (const [seat, { body }] of suspects.entries()) {
    if (body.card !== null) names[body.card] = at(knowledge.hands, seat).weapon;
  }
  return names;
}

/** One seat's cards as weights: what the bot knows for certain, and otherwise what the trail suggests. */
function oddsOf(reading: Reading, trail: Trail, names: readonly (string | null)[], seat: number) {
  const { knowledge, routes, view } = reading;
  const known = at(knowledge.hands, seat);
  const { theories, body } = at(trail.suspects, seat);
  const named = names.includes(known.how) ? known.how : null;
  const isHeld = (power: string): boolean => knowledge.hands.some((hand) => hand.power === power);
  const hows = theories.map(({ weight }, card) => (known.how === null ? weight : Number(names[card] === named)));
  return {
    seat,
    hows,
    certainty: Math.max(...hows) / hows.reduce((sum, weight) => sum + weight, 0),
    tasks: theories.map(({ who, where }) => ({
      who: known.who === null ? replaceAt(who, body.cultist, 0) : only(trail.cultistNumber(known.who), who),
      where: known.where === null ? where : only(routes.board.rooms.indexOf(known.where), where),
    })),
    powers: POWERS.map((power, index) => {
      if (known.power !== null) return Number(power === known.power);
      return view.spent.includes(power) || isHeld(power) ? 0 : at(body.powers, index);
    }),
  };
}

function bits(indexes: readonly number[]): number {
  return indexes.reduce((all, index) => (index < 0 ? all : all | (1 << index)), 0);
}

/** The table as anyone can see it, with blanks for the secrets. */
function tableOf({ view, routes, rules, me }: Reading, trail: Trail, names: readonly (string | null)[]): World {
  const { rooms } = routes.board;
  const atlas = atlasOf(routes, rules.restless === true);
  const hunters = view.seats.map(({ place }, seat): Hunter => {
    const { isNovice, body, seen, read } = at(trail.suspects, seat);
    const chant = view.chants?.find((each) => each.seat === seat);
    const spot = place && atlas.spot(place);
    return {
      seat,
      isNovice,
      body: body.cultist,
      spot,
      room: spot?.room ?? -1,
      weapon: bits([body.card ?? -1]),
      power: null,
      who: NOBODY,
      how: 0,
      where: -1,
      seen: seat === me ? bits(names.map((name, card) => (name === null ? -1 : card))) : seen,
      read,
      calls: chant ? trail.cultistNumber(chant.cultist) : NOBODY,
      callsIn: spot?.room ?? -1,
    };
  });
  const spots = rooms.map((room) => atlas.spot({ room }));
  const piles = trail.piles.map(bits);
  const { round } = view;
  return { rules, rooms: spots, centre: atlas.spot('centre'), me, hunters, piles, seed: 0, round, winner: null };
}

/**
 * Deals out the cards that the bot cannot name, as its rivals' conduct hints. The seats that it is surest of draw first.
 * Each deal is written over the last, so play a copy.
 */
export function dealerFor(reading: Reading, trail: Trail): (seed: number) => World {
  const { knowledge, routes, view } = reading;
  const names = namesOf(reading, trail);
  const table = tableOf(reading, trail, names);
  const seats = view.seats.map((_, seat) => oddsOf(reading, trail, names, seat));
  seats.sort((one, other) => other.certainty - one.certainty);
  const knownWhos = bits(knowledge.hands.map(({ who }) => trail.cultistNumber(who ?? '')));
  const knownWheres = bits(knowledge.hands.map(({ where }) => routes.board.rooms.indexOf(where ?? '')));
  return (seed) => {
    let [hows, whos, wheres, powers] = [0, knownWhos, knownWheres, 0];
    for (const odds of seats) {
      const hunter = at(table.hunters, odds.seat);
      const luck = (card: number): number => scramble(~seed, 4 * odds.seat + card);
      const how = drawBy(odds.hows, hows, luck(0));
      const task = at(odds.tasks, how);
      hunter.how = 1 << how;
      hunter.who = drawBy(task.who, whos, luck(1));
      hunter.where = drawBy(task.where, wheres, luck(2));
      hows |= hunter.how;
      whos |= 1 << hunter.who;
      wheres |= 1 << hunter.where;
      if (!at(view.seats, odds.seat).hasPower) continue;
      const power = drawBy(odds.powers, powers, luck(3));
      hunter.power = at(POWERS, power);
      powers |= 1 << power;
    }
    table.seed = seed;
    return table;
  };
}
