import { type Board, type Cell, parseBoard } from '../board/board.js';
import { range } from '../core/lists.js';
import type { Edition } from '../edition/edition.js';
import { TRAITS } from '../games/registries/traits.js';
import { layOut, nameOf } from './lettering.js';
import { polygon } from './outlines.js';
import { type Box, boxAround, inset, middleOf, overlap, type Point } from './shapes.js';

/** A square's side, in the board's units. The top left corner of A1 is the origin. */
export const CELL = 40;
const BORDER = 26;
export const LABEL_SIZE = 29;
export const LABEL_PADDING = { across: 8, down: 3 };

/** A room, or the centre. It has no cells on a board that lacks it. */
export interface Area {
  /** The top left corner of each cell. */
  readonly cells: readonly Point[];
  readonly outline: string;
  /** The largest rectangle inside it. */
  readonly floor: Box;
  readonly middle: Point;
  readonly label: Box;
  /** The room's emblem, above its label, where there is space. */
  readonly badge: Box | null;
  /** The mouth of its secret passage. */
  readonly passage: Box | null;
}

export interface BoardGeometry {
  readonly board: Board;
  /** The whole picture, with its border. */
  readonly bounds: Box;
  readonly viewBox: string;
  readonly rooms: readonly Area[];
  readonly centre: Area;
}

export function cellCorner({ width }: Pick<Board, 'width'>, cell: Cell): Point {
  return { x: (cell % width) * CELL, y: Math.floor(cell / width) * CELL };
}

export function cellCentre(board: Pick<Board, 'width'>, cell: Cell): Point {
  const { x, y } = cellCorner(board, cell);
  return { x: x + CELL / 2, y: y + CELL / 2 };
}

export function cellsWhere(board: Board, test: (cell: Cell) => boolean): Point[] {
  return range(board.terrain.length)
    .filter(test)
    .map((cell) => cellCorner(board, cell));
}

/** A test of whether a point lies in one of some cells. */
export function within(cells: readonly Point[]): (x: number, y: number) => boolean {
  const key = (x: number, y: number): number => Math.floor(y / CELL) * 1000 + Math.floor(x / CELL);
  const keys = new Set(cells.map(({ x, y }) => key(x, y)));
  return (x, y) => keys.has(key(x, y));
}

/** Closed loops around some cells, clockwise, and anticlockwise around holes. */
export function outlineOf(cells: readonly Point[]): string {
  const inside = within(cells);
  const edges = cells.flatMap(({ x, y }) => {
    const [right, bottom] = [x + CELL, y + CELL];
    return [
      { open: !inside(x, y - 1), from: { x, y }, to: { x: right, y } },
      { open: !inside(right, y), from: { x: right, y }, to: { x: right, y: bottom } },
      { open: !inside(x, bottom), from: { x: right, y: bottom }, to: { x, y: bottom } },
      { open: !inside(x - 1, y), from: { x, y: bottom }, to: { x, y } },
    ].filter((edge) => edge.open);
  });
  let outline = '';
  while (edges.length > 0) {
    const loop: Point[] = [];
    for (let edge = edges.pop(); edge; ) {
      const { from, to } = edge;
      loop.push(from);
      const next = edges.findIndex((other) => other.from.x === to.x && other.from.y === to.y);
      edge = next < 0 ? undefined : edges.splice(next, 1)[0];
    }
    outline += polygon(loop);
  }
  return outline;
}

/** Squat rectangles are preferred, because a name has to fit across one. */
function largestRectangle(cells: readonly Point[]): Box {
  const inside = within(cells);
  const worth = ({ width, height }: Box): number => width ** 1.2 * height * Math.min(width, height);
  let best: Box = { x: 0, y: 0, width: 0, height: 0 };
  for (const { x, y } of cells) {
    let widest = Number.POSITIVE_INFINITY;
    for (let height = CELL; inside(x, y + height - 1); height += CELL) {
      let width = CELL;
      while (width < widest && inside(x + width, y + height - 1)) width += CELL;
      widest = width;
      if (worth({ x, y, width, height }) > worth(best)) best = { x, y, width, height };
    }
  }
  return best;
}

/** The label sits high in the room, to leave the floor for furniture and pieces. */
function labelIn(floor: Box, name: string, edition: Edition): Pick<Area, 'label' | 'badge'> {
  const { across, down } = LABEL_PADDING;
  const margin = floor.width > 5 * CELL ? 20 : Math.min(9, floor.width / 12);
  const space = { width: floor.width - 2 * (margin + across), height: Math.min(62, floor.height * 0.4) };
  const words = layOut(nameOf({ name }), TRAITS[edition.game].displayFace, LABEL_SIZE, space);
  const [width, height] = [words.width + 2 * across + 0.1, words.height + 2 * down + 0.1];
  const { x } = middleOf(floor);
  const roomy = floor.height >= 5 * CELL;
  const y = floor.y + (roomy ? floor.height * 0.31 : height / 2 + Math.min(12, floor.height / 10));
  return {
    label: boxAround({ x, y }, width, height),
    badge: roomy ? boxAround({ x, y: y - height / 2 - 13 }, 34) : null,
  };
}

/** In the cell farthest from the middle of the board, and so in the room's outer corner, but never under the label. */
function passageIn(cells: readonly Point[], { floor, label }: Pick<Area, 'floor' | 'label'>, hub: Point): Box {
  const boxes = cells.map((cell) => ({ ...cell, width: CELL, height: CELL }));
  const remoteness = (box: Box): number => {
    const { x, y } = middleOf(box);
    return Math.hypot(x - hub.x, y - hub.y) - (overlap(inset(box, 2), label) ? 1e4 : 0);
  };
  return inset(boxes.sort((a, b) => remoteness(b) - remoteness(a))[0] ?? floor, 2);
}

function measure(edition: Edition): BoardGeometry {
  const board = parseBoard(
    edition.board,
    edition.rooms.map((room) => room.name),
  );
  const squares = { x: 0, y: 0, width: board.width * CELL, height: board.height * CELL };
  const bounds = inset(squares, -BORDER);
  const areaOf = (test: (cell: Cell) => boolean): Pick<Area, 'cells' | 'outline' | 'floor' | 'middle'> => {
    const cells = cellsWhere(board, test);
    const floor = largestRectangle(cells);
    return { cells, floor, outline: outlineOf(cells), middle: middleOf(floor) };
  };
  const rooms = board.rooms.map((name, room): Area => {
    const shape = areaOf((cell) => board.terrain[cell] === 'room' && board.roomAt[cell] === room);
    const area = { ...shape, ...labelIn(shape.floor, name, edition) };
    const hasPassage = edition.passages.some((ends) => ends.includes(name));
    return { ...area, passage: hasPassage ? passageIn(area.cells, area, middleOf(squares)) : null };
  });
  const centre = areaOf((cell) => board.terrain[cell] === 'centre');
  const label = boxAround(centre.middle, centre.floor.width * 0.7, Math.min(36, centre.floor.height * 0.3));
  return {
    board,
    bounds,
    viewBox: `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`,
    rooms,
    centre: { ...centre, label, badge: null, passage: null },
  };
}

const measured = new WeakMap<Edition, BoardGeometry>();

export function boardGeometry(edition: Edition): BoardGeometry {
  const geometry = measured.get(edition) ?? measure(edition);
  measured.set(edition, geometry);
  return geometry;
}
