import { type Board, type Cell, cellsBeside } from '../../board/board.js';
import { type Area, CELL, cellCentre, within } from '../geometry.js';
import { polar } from '../outlines.js';
import type { Fitting } from '../scenery/fittings.js';
import { type Box, boxAround, inset, overlap, type Point } from '../shapes.js';

/** A place on a wall. Turned this far, a drawing has the wall along its top and the room below. */
export interface OnWall extends Point {
  readonly turn: number;
}

/** Where the door of a square in front of one is, or null on a faulty board where it touches no room. */
function doorway(board: Board, square: Cell): OnWall | null {
  const inside = cellsBeside(board, square).find(
    (cell) => board.terrain[cell] === 'room' && board.roomAt[cell] === board.roomAt[square],
  );
  if (inside === undefined) return null;
  const [from, to] = [cellCentre(board, square), cellCentre(board, inside)];
  const turn = to.x === from.x ? (to.y > from.y ? 0 : 180) : to.x > from.x ? 270 : 90;
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2, turn };
}

export function doorways(board: Board, room: number): OnWall[] {
  return (board.doors[room] ?? []).flatMap((square) => doorway(board, square) ?? []);
}

const DEPTH = 28;
/** In cells. A room gets two of each fitting, and a larger one than this gets three. */
const LARGE_ROOM = 40;

function footprint(spot: OnWall, span: number): Box {
  const [along, deep] = [span * CELL - 6, DEPTH];
  const middle = polar(spot, DEPTH / 2 + 3, spot.turn + 180);
  return spot.turn % 180 === 0 ? boxAround(middle, along, deep) : boxAround(middle, deep, along);
}

/** Goes round a room's walls, standing its fittings wherever they block no door, label or other fitting. */
export function lineWalls(
  area: Area,
  fittings: readonly Fitting[],
  keepClear: readonly Box[],
): { spot: OnWall; fitting: Fitting }[] {
  const inside = within(area.cells);
  const isIn = ({ x, y }: Point): boolean => inside(x, y);
  const taken = [...keepClear];
  const stock = [...fittings, ...fittings, ...(area.cells.length > LARGE_ROOM ? fittings : [])];
  const placed: { spot: OnWall; fitting: Fitting }[] = [];
  for (const turn of [180, 90, 270, 0]) {
    const isWall = (middle: Point): boolean => isIn(middle) && !isIn(polar(middle, CELL, turn));
    for (const cell of area.cells) {
      const middle = { x: cell.x + CELL / 2, y: cell.y + CELL / 2 };
      const along = turn % 180 === 0 ? 90 : 180;
      const spotFor = ({ span }: Fitting): OnWall => ({
        ...polar(polar(middle, ((span - 1) * CELL) / 2, along), CELL / 2 - 4, turn),
        turn,
      });
      const fits = (fitting: Fitting): boolean =>
        isWall(middle) &&
        isWall(polar(middle, (fitting.span - 1) * CELL, along)) &&
        !taken.some((box) => overlap(box, inset(footprint(spotFor(fitting), fitting.span), 2)));
      const fitting = stock.find(fits);
      if (!fitting) continue;
      stock.splice(stock.indexOf(fitting), 1);
      placed.push({ spot: spotFor(fitting), fitting });
      taken.push(footprint(spotFor(fitting), fitting.span));
    }
  }
  return placed;
}
