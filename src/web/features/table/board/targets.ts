import { type BoardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import type { Point } from '../../../../art/shapes.js';
import { roomOf, squareCell } from '../../../../board/board.js';
import type { Edition } from '../../../../edition/edition.js';
import { passageFrom } from '../../../../games/clou/rules/turns.js';
import type { Option, SeatMove, View } from '../../../../games/registries/types.js';
import { optionsOf } from '../../game/options.js';
import { placeOf } from '../../game/seats.js';
import { destinationsOf } from '../actions/destinations.js';

/** Where a tap on the board may send my piece. */
export interface Targets {
  readonly squares: readonly (Point & { readonly square: string; readonly move: SeatMove })[];
  /** `lit` if the move ends in the room, rather than nearer to it. */
  readonly rooms: readonly {
    readonly room: number;
    readonly lit: boolean;
    readonly label: string;
    readonly move: SeatMove;
  }[];
}

export function targetsOf(edition: Edition, { board }: BoardGeometry, view: View, options: readonly Option[]): Targets {
  const moves = optionsOf(options, 'move');
  const here = roomOf(placeOf(view, view.turn));
  const beyond = passageFrom(edition.passages, here);
  const passages = optionsOf(options, 'passage').flatMap((move) =>
    beyond === null ? [] : { room: beyond, stepsLeft: 0, label: `Take the secret passage to ${beyond}`, move },
  );
  return {
    squares: moves.flatMap((move) =>
      'square' in move ? { ...cellCentre(board, squareCell(board, move.square)), square: move.square, move } : [],
    ),
    rooms: [...passages, ...(moves.length > 0 ? destinationsOf(board, moves) : [])]
      .filter(({ room }) => room !== here)
      .map(({ room, stepsLeft, label, move }) => ({
        room: board.rooms.indexOf(room),
        lit: stepsLeft === 0,
        label,
        move,
      })),
  };
}

/** A finger that just misses a lit square, in a corridor, means that square. */
const REACH = 0.95 * CELL;

export function moveAt({ board }: BoardGeometry, targets: Targets, { x, y }: Point): SeatMove | null {
  const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)];
  const cell = column >= 0 && column < board.width ? row * board.width + column : -1;
  if (board.terrain[cell] === 'room')
    return targets.rooms.find(({ room }) => room === board.roomAt[cell])?.move ?? null;
  const away = (square: Point): number => Math.hypot(square.x - x, square.y - y);
  return targets.squares.filter((square) => away(square) < REACH).sort((a, b) => away(a) - away(b))[0]?.move ?? null;
}
