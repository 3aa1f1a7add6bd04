import { type Place, roomOf } from '../../../board/board.js';
import { type Routes, THROWS, turnsLeft } from '../../../bots/routes.js';
import { at } from '../../../core/lists.js';

/** Scores places for one state of knowledge. Higher is better. */
export interface Wayfinder {
  /** Ending this turn's move at a place. */
  arriving(place: Place): number;
  /** Throwing the dice from a place, on the same scale. */
  rolling(from: Place): number;
  /** Suggesting where a summons has left one, on the same scale. */
  staying(room: string): number;
}

/** `values` has what a suggestion is worth in each room. */
export type WayfinderMaker = (routes: Routes, values: readonly number[]) => Wayfinder;

/** Walks to the nearest room that it wants. */
export const straightWayfinder: WayfinderMaker = (routes, values) => {
  const wanted = routes.board.rooms.filter((_, room) => at(values, room) > 0);
  return {
    arriving: (place) => -turnsLeft(routes, place, wanted),
    rolling: (from) => 1 - Math.min(...wanted.map((room) => routes.turns(from, room))),
    staying: (room) => (wanted.includes(room) ? 0 : Number.NEGATIVE_INFINITY),
  };
};

/** What a suggestion one turn later is worth beside one now. */
const PATIENCE = 0.7;

/** Weighs this turn's suggestion together with those that the dice and the passages are likely to allow next. */
export const planningWayfinder: WayfinderMaker = (routes, values) => {
  const { rooms } = routes.board;

  /** The expected best of `worths` that one throw reaches; if it reaches none, what is left for a later turn. */
  function byThrow(from: Place, worths: readonly number[]): number {
    const steps = rooms.map((room) => routes.steps(from, room) || Number.POSITIVE_INFINITY);
    const later = Math.max(
      ...rooms.map((room, index) => at(worths, index) * PATIENCE ** Math.max(1, routes.turns(from, room) - 1)),
    );
    let expected = 0;
    for (const { total, chance } of THROWS) {
      expected +=
        chance * steps.reduce((most, away, room) => (away <= total ? Math.max(most, at(worths, room)) : most), later);
    }
    return expected;
  }

  function nextTurn(place: Place, worths: readonly number[]): number {
    const here = roomOf(place);
    const beyond = here === null ? null : routes.passage(here);
    return Math.max(byThrow(place, worths), beyond === null ? 0 : at(worths, rooms.indexOf(beyond)));
  }

  // Each round of this looks one turn further ahead.
  const deepen = (worths: readonly number[]): number[] =>
    rooms.map((room, index) => at(values, index) + PATIENCE * nextTurn({ room }, worths));
  const onward = deepen(values);
  const entering = deepen(onward);
  const inRoom = (room: string): number => at(entering, rooms.indexOf(room));
  return {
    arriving(place) {
      const room = roomOf(place);
      return room === null ? PATIENCE * nextTurn(place, onward) : inRoom(room);
    },
    rolling: (from) => byThrow(from, entering),
    staying: inRoom,
  };
};
