import { type Board, type Cell, type Place, roomOf, squareCell, squareName, squareOf } from '../board/board.js';
import { canStep, destinations, type Reach, walkToRoom, walkToSquare } from '../board/walks.js';
import type { Seat } from '../core/game.js';
import { at } from '../core/lists.js';
import { type Random, throwDie } from '../core/random.js';
import { accept, type Outcome, type Refused } from '../core/refusal.js';
import { card } from '../i18n/message.js';
import { breaks } from './objection.js';
import type { Dice, DiceMove, WalkMove } from './walk-moves.js';
import { ruleWords } from './words.js';

/** A piece about to move, among the others. */
export interface Walker {
  readonly board: Board;
  readonly from: Place;
  readonly occupied: readonly Cell[];
}

export interface Walk {
  readonly from: Place;
  readonly to: Place;
  readonly path: readonly string[];
}

/** `places` is every piece's, and `mover` the index among them of the one to move. */
export function walkerAmong(board: Board, places: readonly (Place | null)[], mover: number): Walker {
  const from = places[mover];
  if (!from) throw new Error('A piece that is off the board cannot walk');
  const occupied: Cell[] = [];
  places.forEach((place, index) => {
    const square = squareOf(place);
    if (square !== null && index !== mover) occupied.push(squareCell(board, square));
  });
  return { board, from, occupied };
}

export function isHemmedIn({ board, from, occupied }: Walker): boolean {
  return !canStep(board, from, occupied);
}

function reachOf({ board, from, occupied }: Walker, dice: Dice): Reach {
  return destinations(board, from, dice[0] + dice[1], occupied);
}

/** With `mustEnter`, squares are on offer only when no room is. */
export function walkOptions(walker: Walker, dice: Dice, by: Seat, mustEnter = false): WalkMove[] {
  const { board } = walker;
  const { rooms, squares } = reachOf(walker, dice);
  const options: WalkMove[] = rooms.map((room) => ({ by, type: 'move', room: at(board.rooms, room) }));
  if (mustEnter && rooms.length > 0) return options;
  for (const cell of squares) options.push({ by, type: 'move', square: squareName(board, cell) });
  return options;
}

function refuseRoom({ board, from }: Walker, dice: Dice, room: string): Refused {
  if (!board.rooms.includes(room)) return breaks('M2', ruleWords.noSuchRoom({ name: room }));
  if (room === roomOf(from)) return breaks('M4', ruleWords.backAgain({ room: card(room) }));
  const steps = dice[0] + dice[1];
  if (destinations(board, from, steps, []).rooms.includes(board.rooms.indexOf(room))) {
    return breaks('M2', ruleWords.blocked({ room: card(room) }));
  }
  return breaks('M1', ruleWords.tooFar({ room: card(room), steps }));
}

function refuseSquare({ board, from, occupied }: Walker, reach: Reach, square: string): Refused {
  const cell = squareCell(board, square);
  if (cell < 0) return breaks('M1', ruleWords.noSuchSquare({ name: square }));
  if (occupied.includes(cell)) return breaks('M1', ruleWords.occupied({ square }));
  if (square === squareOf(from)) return breaks('M1', ruleWords.sameSquare());
  return breaks('M3', ruleWords.noWalk({ steps: reach.steps, square }));
}

/** `mustEnter` names a house rule in force that makes a piece enter a room when it can. */
export function walk(walker: Walker, dice: Dice, move: WalkMove, mustEnter?: string): Outcome<Walk> {
  const { board, from, occupied } = walker;
  const reach = reachOf(walker, dice);
  const along = (to: Place, cells: readonly Cell[]): Outcome<Walk> =>
    accept({ from, to, path: cells.map((cell) => squareName(board, cell)) });
  if ('room' in move) {
    const room = board.rooms.indexOf(move.room);
    if (!reach.rooms.includes(room)) return refuseRoom(walker, dice, move.room);
    return along({ room: move.room }, walkToRoom(board, from, reach.steps, occupied, room));
  }
  const cell = squareCell(board, move.square);
  if (!reach.squares.includes(cell)) return refuseSquare(walker, reach, move.square);
  if (mustEnter && reach.rooms.length > 0) {
    return breaks(mustEnter, ruleWords.mustEnter());
  }
  return along({ square: move.square }, walkToSquare(board, from, reach.steps, occupied, cell));
}

export function throwDice(random: Random): DiceMove {
  return { by: 'chance', type: 'dice', dice: [throwDie(random), throwDie(random)] };
}

export function areDice(faces: readonly number[], count: number): boolean {
  return faces.length === count && faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 6);
}

interface Turn {
  readonly turn: Seat;
  readonly round: number;
}

/** The next turn clockwise (M6), given that some seat still plays. Reaching or passing `first` begins a round. */
export function nextTurn({ turn, round, first }: Turn & { readonly first: Seat }, playing: readonly boolean[]): Turn {
  const next = { turn, round };
  do {
    next.turn = (next.turn + 1) % playing.length;
    if (next.turn === first) next.round++;
  } while (!playing[next.turn]);
  return next;
}
