import { type BoardGeometry, CELL, cellCentre } from '../../../../art/geometry.js';
import type { Point } from '../../../../art/shapes.js';
import { boardOf, roomOf, squareCell } from '../../../../board/board.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Option, SeatMove, View } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import { optionsOf } from '../../game/options.js';
import { destinationsOf } from '../actions/destinations.js';
import type { GameScreen } from '../game-screen.js';

/** Where a tap on the board may send my piece. */
export interface Targets {
  readonly squares: readonly (Point & { readonly square: string; readonly move: SeatMove })[];
  /** `lit` if the move ends in the room, rather than nearer to it. */
  readonly rooms: readonly {
    readonly room: number;
    readonly lit: boolean;
    readonly label: Message;
    readonly move: SeatMove;
  }[];
}

export function targetsOf(screen: GameScreen, setup: Setup, view: View, options: readonly Option[]): Targets {
  const board = boardOf(setup.edition);
  const moves = optionsOf(options, 'move');
  const here = roomOf(screen.placeOf(view, view.turn));
  return {
    squares: moves.flatMap((move) =>
      'square' in move ? { ...cellCentre(board, squareCell(board, move.square)), square: move.square, move } : [],
    ),
    rooms: [...(screen.jumps?.(setup, view, options) ?? []), ...(moves.length > 0 ? destinationsOf(board, moves) : [])]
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
