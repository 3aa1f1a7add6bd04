import { type Board, squareCell } from '../../../../board/board.js';
import { distancesFrom, distancesFromRoom } from '../../../../board/distances.js';
import { at } from '../../../../core/lists.js';
import type { WalkMove } from '../../../../engine/walk-moves.js';
import type { SeatMove } from '../../../../games/registries/types.js';
import type { Message, Value } from '../../../../i18n/message.js';
import { card } from '../../../../i18n/message.js';
import { actionWords } from './words.js';

/** The best that a throw can do about one room. */
export interface Destination {
  readonly room: string;
  /** 0 if the move enters it. */
  readonly stepsLeft: number;
  readonly move: SeatMove;
  readonly label: Message;
}

/** The legal moves by meaning: one for each room, the nearest first. */
export function destinationsOf(board: Board, moves: readonly WalkMove[]): Destination[] {
  return board.rooms.flatMap((room) => headFor(board, moves, room) ?? []).sort((a, b) => a.stepsLeft - b.stepsLeft);
}

/** The first `most`, but never without one that can be entered, nor without the goal. */
export function nearestOf(all: readonly Destination[], most: number, goal: string | undefined): Destination[] {
  const isNeeded = ({ room, stepsLeft }: Destination): boolean => stepsLeft === 0 || room === goal;
  const others = all.filter((one) => !isNeeded(one));
  const dropped = others.slice(Math.max(0, most - (all.length - others.length)));
  return all.filter((one) => !dropped.includes(one));
}

function headFor(board: Board, moves: readonly WalkMove[], room: string): Destination | null {
  const entry = moves.find((move) => 'room' in move && move.room === room);
  if (entry) return { room, stepsLeft: 0, move: entry, label: actionWords.enter({ room: card(room) }) };
  const { squares } = distancesFromRoom(board, room);
  let best: Destination | null = null;
  for (const move of moves) {
    if (!('square' in move)) continue;
    const stepsLeft = at(squares, squareCell(board, move.square));
    if (stepsLeft >= (best?.stepsLeft ?? Number.POSITIVE_INFINITY)) continue;
    best = { room, stepsLeft, move, label: actionWords.toward({ room: card(room), steps: stepsLeft }) };
  }
  return best;
}

/** "F7, 2 steps from Kitchen A". */
export function tellSquare(board: Board, square: string): Value {
  const { rooms } = distancesFrom(board, { square });
  const steps = Math.min(...rooms);
  if (!Number.isFinite(steps)) return square;
  const room = at(board.rooms, rooms.indexOf(steps));
  return actionWords.squareNear({ square, steps, room: card(room) });
}
