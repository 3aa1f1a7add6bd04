import { at, range } from '../core/lists.js';
import { pick, type Random, shuffled } from '../core/random.js';

/** A floor without doors. Rooms stand in a ring around the centre, numbered clockwise from the top left corner. */
export interface Plan {
  readonly width: number;
  readonly height: number;
  /** For each cell: a room's number, or one of the three below. */
  readonly cells: Int8Array;
  /** The four corner rooms, clockwise. */
  readonly corners: readonly number[];
}

export const SQUARE = -1;
export const CENTRE = -2;
export const WALL = -3;

/** Includes `left` and `top`, but not `right` and `bottom`. */
interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}
type Span = readonly [from: number, to: number];

/** Rooms between the corners on the top, right, bottom and left, for boards of 4 to 12 rooms. */
const SIDE_ROOMS = ['0000', '1000', '1010', '1101', '1111', '2111', '2121', '2212', '2222'];
/** By the number of rooms between a side's corners. */
const SIDE_LENGTHS = [[15, 16], [21, 22], [26]];
const CENTRE_LENGTHS = [3, 4, 6];
const CORRIDOR = 2;
const LEAST_ROOM_SIDE = 5;

function cellsIn({ width, height }: Plan, box: Box): number[] {
  const cells: number[] = [];
  for (let y = Math.max(0, box.top); y < Math.min(height, box.bottom); y++) {
    for (let x = Math.max(0, box.left); x < Math.min(width, box.right); x++) cells.push(y * width + x);
  }
  return cells;
}

function boxAt({ width }: Plan, cell: number, side = 1): Box {
  const [left, top] = [cell % width, Math.floor(cell / width)];
  return { left, top, right: left + side, bottom: top + side };
}

function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function fill(plan: Plan, box: Box, value: number): void {
  for (const cell of cellsIn(plan, box)) plan.cells[cell] = value;
}

/** Shares a side among its rooms and the corridors between them. */
function divide(length: number, rooms: number, random: Random): Span[] {
  const gaps = range(rooms - 1).map(() => CORRIDOR);
  const sizes = range(rooms).map(() => LEAST_ROOM_SIDE);
  let spare = length - rooms * LEAST_ROOM_SIDE - gaps.length * CORRIDOR;
  if (spare > 2 && random(2) === 0) {
    gaps[random(gaps.length)] = CORRIDOR + 1;
    spare--;
  }
  for (let turn = random(rooms); spare > 0; spare--, turn += 1 + Number(random(4) === 0)) {
    sizes[turn % rooms] = at(sizes, turn % rooms) + 1;
  }
  let from = 0;
  return sizes.map((size, index) => {
    const span = [from, from + size] as const;
    from += size + (gaps[index] ?? 0);
    return span;
  });
}

/** Each room's box, clockwise. Those between the corners are deep, to be cut back to what the corridors leave. */
function ring({ width, height }: Plan, sides: readonly number[], random: Random): Box[] {
  const spans = sides.map((rooms, side) => divide(side % 2 === 0 ? width : height, rooms + 2, random));
  const [top, right, bottom, left] = [at(spans, 0), at(spans, 1), at(spans, 2), at(spans, 3)];
  const box = (x: Span, y: Span): Box => ({ left: x[0], right: x[1], top: y[0], bottom: y[1] });
  const [first, last] = [(side: Span[]): Span => at(side, 0), (side: Span[]): Span => at(side, side.length - 1)];
  const between = (side: Span[]): Span[] => side.slice(1, -1);
  const depth = (length: number): number => (length < 26 ? 6 + random(3) : 7 + random(2));
  const near = (length: number): Span => [0, depth(length)];
  const far = (length: number): Span => [length - depth(length), length];
  return [
    box(first(top), first(left)),
    ...between(top).map((x) => box(x, near(height))),
    box(last(top), first(right)),
    ...between(right).map((y) => box(far(width), y)),
    box(last(bottom), last(right)),
    ...between(bottom)
      .map((x) => box(x, far(height)))
      .reverse(),
    box(first(bottom), last(left)),
    ...between(left)
      .map((y) => box(near(width), y))
      .reverse(),
  ];
}

function centreSpan(length: number, sideRooms: number): Span {
  const size = at(CENTRE_LENGTHS, sideRooms);
  const from = Math.floor((length - size) / 2);
  return [from, length - from];
}

function isCrowded(plan: Plan, cell: number): boolean {
  const room = at(plan.cells, cell);
  return cellsIn(plan, grown(boxAt(plan, cell), CORRIDOR)).some(
    (near) => ![room, SQUARE].includes(at(plan.cells, near)),
  );
}

/** Cuts rooms back, innermost cells first, until a corridor fits between each and everything else. */
function clearCorridors(plan: Plan, random: Random): void {
  const { width, height, cells } = plan;
  const depth = (cell: number): number => {
    const { left, top } = boxAt(plan, cell);
    return Math.min(left, width - 1 - left, top, height - 1 - top);
  };
  const turns = shuffled(range(12), random);
  const crowded = range(cells.length)
    .filter((cell) => at(cells, cell) >= 0 && depth(cell) > 1 && isCrowded(plan, cell))
    .sort((a, b) => depth(b) - depth(a) || at(turns, at(cells, a)) - at(turns, at(cells, b)));
  for (const cell of crowded) if (isCrowded(plan, cell)) cells[cell] = SQUARE;
}

/** The cells of a kind that lie in some block of `side` by `side` of that kind. */
function inBlocks(plan: Plan, kind: number, side: number): Set<number> {
  const found = new Set<number>();
  plan.cells.forEach((value, corner) => {
    const block = value === kind ? cellsIn(plan, boxAt(plan, corner, side)) : [];
    if (block.length < side * side || block.some((cell) => plan.cells[cell] !== kind)) return;
    for (const cell of block) found.add(cell);
  });
  return found;
}

function replaceSlivers(plan: Plan, kind: number, side: number, replacement: number): void {
  const kept = inBlocks(plan, kind, side);
  plan.cells.forEach((value, cell) => {
    if (value === kind && !kept.has(cell)) plan.cells[cell] = replacement;
  });
}

function cornersOf({ left, top, right, bottom }: Box): Box[] {
  return [left, right - 1].flatMap((x) =>
    [top, bottom - 1].map((y) => ({ left: x, top: y, right: x + 1, bottom: y + 1 })),
  );
}

function isOnRim({ width, height }: Plan, { left, top }: Box): boolean {
  return left === 0 || top === 0 || left === width - 1 || top === height - 1;
}

/** Takes the corners off some plain rooms: the inner ones for a bow, the outer ones for a bay window. */
function shape(plan: Plan, box: Box, room: number, random: Random): void {
  if (cellsIn(plan, box).some((cell) => plan.cells[cell] !== room)) return;
  const isBroad = Math.min(box.right - box.left, box.bottom - box.top) > LEAST_ROOM_SIDE;
  const style = pick(['plain', 'bow', 'bow', isBroad ? 'bay' : 'bow'], random);
  for (const corner of cornersOf(box)) {
    if (style === (isOnRim(plan, corner) ? 'bay' : 'bow')) fill(plan, corner, SQUARE);
  }
}

/** Where the corridors leave a field, the centre spreads into it. */
function widenCentre(plan: Plan): void {
  const isOpen = (cell: number): boolean => plan.cells[cell] === SQUARE || plan.cells[cell] === CENTRE;
  const centre = range(plan.cells.length).filter((cell) => plan.cells[cell] === CENTRE);
  const [first, last] = [boxAt(plan, at(centre, 0)), boxAt(plan, at(centre, centre.length - 1))];
  const box = { ...first, right: last.right, bottom: last.bottom };
  const across = { ...box, left: box.left - 1, right: box.right + 1 };
  const down = { ...box, top: box.top - 1, bottom: box.bottom + 1 };
  for (const wider of [across, down]) {
    if (cellsIn(plan, grown(wider, CORRIDOR)).every(isOpen)) fill(plan, wider, CENTRE);
  }
}

/** Null if the dice made a poor one: a cramped room, or a corridor as wide as a field. */
export function drawPlan(rooms: number, random: Random): Plan | null {
  const counts = [...at(SIDE_ROOMS, rooms - 4)].map(Number);
  // A half turn only, so that the board is never taller than it is wide.
  const sides = random(2) === 0 ? counts : [...counts.slice(2), ...counts.slice(0, 2)];
  const across = Math.max(at(sides, 0), at(sides, 2));
  const down = Math.max(at(sides, 1), at(sides, 3));
  const [width, height] = [pick(at(SIDE_LENGTHS, across), random), pick(at(SIDE_LENGTHS, down), random)];
  const corners = range(4).map((corner) => sides.slice(0, corner).reduce((sum, count) => sum + count, corner));
  const plan: Plan = { width, height, cells: new Int8Array(width * height).fill(SQUARE), corners };
  const boxes = ring(plan, sides, random);
  for (const [room, box] of boxes.entries()) fill(plan, box, room);
  const [[left, right], [top, bottom]] = [centreSpan(width, across), centreSpan(height, down)];
  fill(plan, { left, top, right, bottom }, CENTRE);
  clearCorridors(plan, random);
  for (const [room, box] of boxes.entries()) {
    shape(plan, box, room, random);
    replaceSlivers(plan, room, 3, SQUARE);
    if (inBlocks(plan, room, 4).size < 20) return null;
  }
  if (inBlocks(plan, SQUARE, 4).size > 0) widenCentre(plan);
  plan.cells.forEach((value, cell) => {
    if (value === SQUARE && isOnRim(plan, boxAt(plan, cell))) plan.cells[cell] = WALL;
  });
  replaceSlivers(plan, SQUARE, CORRIDOR, WALL);
  return inBlocks(plan, SQUARE, 5).size === 0 ? plan : null;
}
