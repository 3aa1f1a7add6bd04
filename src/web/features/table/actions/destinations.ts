import { type Board, squareCell } from '../../../../board/board.js';
import { distancesFrom } from '../../../../board/distances.js';
import { at, counted } from '../../../../core/lists.js';
import type { WalkMove } from '../../../../engine/walk-moves.js';

/** The best that a throw can do about one room. */
export interface Destination {
  readonly room: string;
  /** 0 if the move enters it. */
  readonly stepsLeft: number;
  readonly move: WalkMove;
  readonly label: string;
}

/** The legal moves by meaning: one for each room, the nearest first. */
export function destinationsOf(board: Board, moves: readonly WalkMove[]): Destination[] {
  return board.rooms.flatMap((room) => headFor(board, moves, room) ?? []).sort((a, b) => a.stepsLeft - b.stepsLeft);
}

function headFor(board: Board, moves: readonly WalkMove[], room: string): Destination | null {
  const entry = moves.find((move) => 'room' in move && move.room === room);
  if (entry) return { room, stepsLeft: 0, move: entry, label: `Enter ${room}` };
  const { squares } = distancesFrom(board, { room });
  let best: Destination | null = null;
  for (const move of moves) {
    if (!('square' in move)) continue;
    const stepsLeft = at(squares, squareCell(board, move.square));
    if (stepsLeft >= (best?.stepsLeft ?? Number.POSITIVE_INFINITY)) continue;
    best = { room, stepsLeft, move, label: `Toward ${room}, ${counted(stepsLeft, 'step')} left` };
  }
  return best;
}

/** "F7, 2 steps from Kitchen A". */
export function describeSquare(board: Board, square: string): string {
  const { rooms } = distancesFrom(board, { square });
  const steps = Math.min(...rooms);
  if (!Number.isFinite(steps)) return square;
  const room = at(board.rooms, rooms.indexOf(steps));
  return steps === 1 ? `${square}, at the door of ${room}` : `${square}, ${steps} steps from ${room}`;
}
