import {
  type Board,
  type Cell,
  exitsOf,
  MAX_BOARD_SIDE,
  type Place,
  roomBehind,
  roomOf,
  squareCell,
  squareOf,
} from './board.js';

/** Where a throw can end. */
export interface Reach {
  /** Indexes into the board's rooms. */
  readonly rooms: readonly number[];
  readonly squares: readonly Cell[];
  /** The length of the walks to those squares: the throw, unless the piece is hemmed in (M5). */
  readonly steps: number;
}

/*
 * Listing every self-avoiding walk is exponential. Instead, one breadth-first survey finds the fewest steps to each
 * square, odd and even apart. That rules most squares out, and steers a search that needs only one walk for each of
 * the rest. A "node" is a square with a parity: `cell * 2 + steps % 2`.
 *
 * The buffers are shared, since no call outlives its turn of the event loop.
 */
const FAR = 100;
const BLOCKED = 101;
const fewest = new Uint8Array(MAX_BOARD_SIDE * MAX_BOARD_SIDE * 2);
const surveyed = new Int16Array(fewest.length);
const trail = new Int16Array(FAR);

/** Fills `fewest` and `surveyed`, and gives the number of nodes within `steps`. */
function survey(board: Board, from: Place, steps: number, occupied: readonly Cell[]): number {
  const { links } = board;
  fewest.fill(FAR);
  const start = squareOf(from);
  for (const cell of start === null ? occupied : [...occupied, squareCell(board, start)]) {
    fewest[cell * 2] = fewest[cell * 2 + 1] = BLOCKED;
  }
  let count = 0;
  for (const cell of exitsOf(board, from)) {
    if (fewest[cell * 2 + 1] !== FAR) continue;
    fewest[cell * 2 + 1] = 1;
    surveyed[count++] = cell * 2 + 1;
  }
  for (let next = 0; next < count; next++) {
    const node = surveyed[next] as number;
    const further = (fewest[node] as number) + 1;
    if (further > steps) break;
    for (let link = (node >> 1) * 4, last = link + 4; link < last; link++) {
      const cell = links[link] as number;
      if (cell < 0) break;
      const neighbour = cell * 2 + (further & 1);
      if (fewest[neighbour] !== FAR) continue;
      fewest[neighbour] = further;
      surveyed[count++] = neighbour;
    }
  }
  return count;
}

/**
 * Whether some walk has `cell` as its step number `step`, avoiding its later steps, of which none is fewer than
 * `nearest` steps from the start. With a `nearest` of 0 it takes no short cut, and leaves the whole walk in `trail`.
 */
function walkBack(links: Int16Array, cell: Cell, step: number, nearest: number): boolean {
  trail[step - 1] = cell;
  const node = cell * 2 + (step & 1);
  const own = fewest[node] as number;
  // A shortest walk from here keeps nearer to the start than every later step, so it cannot meet one.
  if (step === 1 || (own === step && nearest >= step)) return true;
  fewest[node] = BLOCKED;
  const parity = (step - 1) & 1;
  let found = false;
  // Spending spare steps first, away from the start, reaches that short cut soonest.
  for (let wanted = own < step ? own + 1 : own - 1; wanted >= own - 1 && !found; wanted -= 2) {
    for (let link = cell * 4, last = link + 4; link < last && !found; link++) {
      const before = links[link] as number;
      if (before < 0) break;
      found = fewest[before * 2 + parity] === wanted && walkBack(links, before, step - 1, Math.min(nearest, own));
    }
  }
  fewest[node] = own;
  return found;
}

function endsOfWalks(links: Int16Array, count: number, steps: number): Cell[] {
  const ends: Cell[] = [];
  for (let index = 0; index < count; index++) {
    const node = surveyed[index] as number;
    if ((fewest[node] as number) > steps || (node & 1) !== (steps & 1)) continue;
    if (walkBack(links, node >> 1, steps, FAR)) ends.push(node >> 1);
  }
  return ends;
}

function stepsToSquare(cell: Cell): number {
  return Math.min(fewest[cell * 2] as number, fewest[cell * 2 + 1] as number);
}

function roomsInReach(board: Board, from: Place, steps: number): number[] {
  const left = roomOf(from);
  const atDoorOf = roomBehind(board, squareOf(from));
  const rooms: number[] = [];
  board.doors.forEach((doors, room) => {
    if (board.rooms[room] === left) return;
    if (room === atDoorOf || doors.some((door) => stepsToSquare(door) < steps)) rooms.push(room);
  });
  return rooms;
}

/** Where a throw of `steps` can end (M1 to M5). `occupied` is the squares that other pieces stand on. */
export function destinations(board: Board, from: Place, steps: number, occupied: readonly Cell[]): Reach {
  const count = survey(board, from, steps, occupied);
  const rooms = roomsInReach(board, from, steps);
  for (let length = steps; ; length--) {
    const squares = endsOfWalks(board.links, count, length);
    if (squares.length > 0 || rooms.length > 0 || length === 1) return { rooms, squares, steps: length };
  }
}

export function canStep(board: Board, from: Place, occupied: readonly Cell[]): boolean {
  return roomBehind(board, squareOf(from)) !== -1 || exitsOf(board, from).some((cell) => !occupied.includes(cell));
}

/** The squares of a walk of exactly `steps` to one of `destinations`' squares. */
export function walkToSquare(board: Board, from: Place, steps: number, occupied: readonly Cell[], to: Cell): Cell[] {
  survey(board, from, steps, occupied);
  walkBack(board.links, to, steps, 0);
  return [...trail.subarray(0, steps)];
}

/** The squares of a shortest walk to one of `destinations`' rooms, up to the one in front of its door. */
export function walkToRoom(board: Board, from: Place, steps: number, occupied: readonly Cell[], room: number): Cell[] {
  if (roomBehind(board, squareOf(from)) === room) return [];
  survey(board, from, steps, occupied);
  const doors = board.doors[room] ?? [];
  const door = doors.reduce((best, other) => (stepsToSquare(other) < stepsToSquare(best) ? other : best));
  return walkToSquare(board, from, stepsToSquare(door), occupied, door);
}
