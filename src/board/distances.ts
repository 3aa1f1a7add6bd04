import { at } from '../core/lists.js';
import { type Board, type Cell, exitsOf, type Place, roomOf, squareCell, squareOf } from './board.js';

export interface Distances {
  /** Steps to each cell; Infinity where no square can be reached. */
  readonly squares: readonly number[];
  /** Steps into each room; 0 for the room started in. */
  readonly rooms: readonly number[];
}

/** The fewest steps from a place to everywhere, through no room and over none of the `blocked` squares. */
export function distancesFrom(board: Board, from: Place, blocked: readonly Cell[] = []): Distances {
  const squares = board.terrain.map(() => Number.POSITIVE_INFINITY);
  const start = squareOf(from);
  if (start !== null) squares[squareCell(board, start)] = 0;
  const queue: Cell[] = [];
  const reach = (cell: Cell, steps: number): void => {
    if (cell < 0 || squares[cell] !== Number.POSITIVE_INFINITY || blocked.includes(cell)) return;
    squares[cell] = steps;
    queue.push(cell);
  };
  for (const cell of exitsOf(board, from)) reach(cell, 1);
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) reach(at(board.links, cell * 4 + side), at(squares, cell) + 1);
  }
  const rooms = board.doors.map((doors, room) =>
    board.rooms[room] === roomOf(from) ? 0 : Math.min(...doors.map((door) => at(squares, door) + 1)),
  );
  return { squares, rooms };
}

/** The steps to a place, out of distances measured from another. */
export function stepsTo(board: Board, distances: Distances, place: Place): number {
  if (place === 'centre') return Number.POSITIVE_INFINITY;
  if ('room' in place) return at(distances.rooms, board.rooms.indexOf(place.room));
  return at(distances.squares, squareCell(board, place.square));
}

const measured = new WeakMap<Board, Map<string, Distances>>();

/** `distancesFrom` a room, worked out once for each board. */
export function distancesFromRoom(board: Board, room: string): Distances {
  const known = measured.get(board) ?? new Map<string, Distances>();
  const distances = known.get(room) ?? distancesFrom(board, { room });
  measured.set(board, known.set(room, distances));
  return distances;
}
