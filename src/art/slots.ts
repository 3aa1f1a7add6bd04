import { type Area, CELL, within } from './geometry.js';
import { boxAround, overlap, type Point } from './shapes.js';

/** Where a piece or a token stands: its middle and its width. */
export interface Slot extends Point {
  readonly size: number;
}

const WIDEST_PITCH = CELL * 1.1;
/** Half the thickness of a wall. */
const WALL = 4;

function gridIn(area: Area, pitch: number): Slot[] {
  const inside = within(area.cells);
  const { floor, label, middle } = area;
  const taken = [label, area.badge, area.passage].filter((box) => box !== null);
  const reach = pitch / 2 + WALL - 0.01;
  const columns = Math.floor((floor.width - 2 * WALL) / pitch);
  const anchor = { x: middle.x + (columns % 2 ? 0 : pitch / 2), y: label.y + label.height + pitch / 2 + 0.01 };
  const lines = (axis: 'x' | 'y', through: number): number[] => {
    const edges = area.cells.map((cell) => cell[axis]);
    const first = Math.ceil((Math.min(...edges) - through) / pitch);
    const last = Math.floor((Math.max(...edges) + CELL - through) / pitch);
    return Array.from({ length: last - first + 1 }, (_, step) => through + (first + step) * pitch);
  };
  const xs = lines('x', anchor.x);
  const size = pitch * 0.95;
  // Rows under the label fill first, from the middle outwards.
  const remoteness = ({ x, y }: Point): number =>
    Math.hypot(x - middle.x, (y - anchor.y) * 1.6) + (y < anchor.y - 1 ? 2 * CELL : 0);
  // Rows above the label are counted from its top, so that they waste no space either.
  const below = lines('y', anchor.y).filter((y) => y > label.y + pitch / 2);
  const above = lines('y', label.y - pitch / 2 - 0.01).filter((y) => y < Math.min(...below, anchor.y) - pitch + 0.001);
  return [...above, ...below]
    .flatMap((y) => xs.map((x) => ({ x, y, size })))
    .filter(({ x, y }) => [-reach, 0, reach].every((dx) => [-reach, 0, reach].every((dy) => inside(x + dx, y + dy))))
    .filter((slot) => !taken.some((box) => overlap(box, boxAround(slot, size))))
    .sort((a, b) => remoteness(a) - remoteness(b));
}

/** Each area's grids so far, widest first. A table asks for every room's at every move. */
const grids = new WeakMap<Area, Slot[][]>();

/** Places for some pieces and tokens, as large as will fit, inside the walls and clear of the label. */
export function slotsIn(area: Area, count: number): Slot[] {
  const known = grids.get(area) ?? [];
  grids.set(area, known);
  for (let pitch = WIDEST_PITCH, step = 0; pitch > 1 && area.cells.length > 0; pitch *= 0.94, step++) {
    const grid = known[step] ?? gridIn(area, pitch);
    known[step] = grid;
    if (grid.length >= count) return grid.slice(0, count);
  }
  return Array.from({ length: count }, () => ({ ...area.middle, size: CELL }));
}
