import { type Board, boardOf, type Place, roomOf } from '../board/board.js';
import { type Distances, distancesFrom, distancesFromRoom, stepsTo } from '../board/distances.js';
import { at, range } from '../core/lists.js';
import { keepRecent } from '../core/recent.js';
import { deckOf, type Edition } from '../edition/edition.js';
import { passageFrom } from '../engine/passages.js';
import type { WalkMove } from '../engine/walk-moves.js';
import type { Option } from '../games/registries/types.js';

/** How far every room is from everywhere, on an empty board. */
export interface Routes {
  readonly board: Board;
  /** The fewest steps into a room, through no other; 0 from inside it. */
  steps(from: Place, room: string): number;
  /** The turns that it takes on average to enter a room, by any rooms and passages. From inside, to leave and return. */
  turns(from: Place, room: string): number;
  /** Where a room's secret passage leads. */
  passage(room: string): string | null;
}

export const THROWS = range(11).map((index) => ({ total: index + 2, chance: (6 - Math.abs(index - 5)) / 36 }));
const AT_LEAST = range(13).map((steps) =>
  THROWS.reduce((sum, { total, chance }) => (total >= steps ? sum + chance : sum), 0),
);

/** The chance that two dice come to `steps` or more. */
export function chanceToCover(steps: number): number {
  return AT_LEAST[steps] ?? 0;
}

const turnsBySteps = [0];

function turnsToCover(steps: number): number {
  if (!Number.isFinite(steps)) return steps;
  for (let next = turnsBySteps.length; next <= steps; next++) {
    turnsBySteps.push(THROWS.reduce((sum, { total, chance }) => sum + chance * (turnsBySteps[next - total] ?? 0), 1));
  }
  return at(turnsBySteps, steps);
}

/** Floyd and Warshall's shortest paths. The diagonal starts infinite, so it ends as the shortest round trip. */
function turnsBetweenRooms(board: Board, fromRooms: readonly Distances[], passage: Routes['passage']): number[][] {
  const table = board.rooms.map((from, row) =>
    board.rooms.map((to, column) => {
      if (passage(from) === to) return 1;
      return from === to ? Number.POSITIVE_INFINITY : turnsToCover(at(at(fromRooms, row).rooms, column));
    }),
  );
  table.forEach((onward, via) => {
    for (const row of table) {
      for (const to of row.keys()) row[to] = Math.min(at(row, to), at(row, via) + at(onward, to));
    }
  });
  return table;
}

function surveyRoutes(edition: Edition): Routes {
  const board = boardOf(edition);
  const passage = (room: string): string | null => passageFrom(edition.passages, room);
  const fromRooms = board.rooms.map((room) => distancesFromRoom(board, room));
  const between = turnsBetweenRooms(board, fromRooms, passage);

  const measure = (from: Place): { steps: readonly number[]; turns: readonly number[] } => {
    const steps =
      from === 'centre' ? distancesFrom(board, from).rooms : fromRooms.map((room) => stepsTo(board, room, from));
    const inside = roomOf(from);
    if (inside !== null) return { steps, turns: at(between, board.rooms.indexOf(inside)) };
    const direct = steps.map(turnsToCover);
    const turns = direct.map((walk, to) =>
      Math.min(walk, ...direct.map((first, via) => first + at(at(between, via), to))),
    );
    return { steps, turns };
  };
  const inRooms = new Map(board.rooms.map((room) => [room, measure({ room })]));
  const outside = new Map<string, ReturnType<typeof measure>>();
  const measured = (from: Place): ReturnType<typeof measure> => {
    const known = from !== 'centre' && 'room' in from ? inRooms : outside;
    const key = from === 'centre' ? from : 'room' in from ? from.room : from.square;
    const found = known.get(key);
    if (found) return found;
    const fresh = measure(from);
    known.set(key, fresh);
    return fresh;
  };
  return {
    board,
    passage,
    steps: (from, room) => at(measured(from).steps, board.rooms.indexOf(room)),
    turns: (from, room) => at(measured(from).turns, board.rooms.indexOf(room)),
  };
}

const keptRoutes = keepRecent<Routes>(32);

/** Bots are rebuilt often, and each table has its own copy of its edition, so routes are kept by content. */
export function routesOf(edition: Edition): Routes {
  const key = JSON.stringify([edition.board, deckOf(edition).rooms, edition.passages]);
  return keptRoutes(key, () => surveyRoutes(edition));
}

export function destinationOf(move: WalkMove): Place {
  return 'room' in move ? { room: move.room } : { square: move.square };
}

export function walksAmong(options: readonly Option[]): WalkMove[] {
  return options.filter((option) => option.type === 'move');
}

/** The turns still to go, after a move that ends at `place`, before one of `rooms` has been entered. */
export function turnsLeft(routes: Routes, place: Place, rooms: readonly string[]): number {
  const here = roomOf(place);
  return Math.min(...rooms.map((room) => (room === here ? 0 : routes.turns(place, room))));
}
