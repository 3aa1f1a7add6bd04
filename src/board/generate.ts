import { at, range } from '../core/lists.js';
import { type Random, seededRandom, shuffled } from '../core/random.js';
import { TRAITS } from '../games/registries/traits.js';
import { type Board, type Cell, cellsBeside, letterOf, parseBoard } from './board.js';
import { distancesFrom } from './distances.js';
import { unfairness } from './fairness.js';
import { CENTRE, drawPlan, type Plan, SQUARE, WALL } from './generate-plan.js';

/** Two rooms, by their places in the edition's list. */
type Pair = readonly [number, number];

export interface BoardRequest {
  readonly game: keyof typeof TRAITS;
  /** How many: 4 to 12. */
  readonly rooms: number;
  readonly seed: number;
  /** Rooms to put opposite each other. Without it, a game with passages gets one between each two opposite corners. */
  readonly passages?: readonly Pair[] | undefined;
}

export interface GeneratedBoard {
  readonly map: string;
  readonly passages: readonly Pair[];
}

/** Hundreds of times what any board has needed. */
const MOST_TRIES = 10_000;
const SYMBOLS = new Map([
  [SQUARE, '.'],
  [CENTRE, '*'],
  [WALL, '#'],
]);

/** The room for each place in the ring: a passage's ends face each other, in the corners first. */
function seatRooms(plan: Plan, rooms: number, passages: readonly Pair[]): number[] {
  const seated = new Map<number, number>();
  const free = (): number[] => range(rooms).filter((place) => !seated.has(place));
  passages.forEach(([from, to], index) => {
    const places = free();
    const [near, far] = index < 2 ? [index, index + 2].map((corner) => at(plan.corners, corner)) : [];
    seated.set(near ?? at(places, 0), from).set(far ?? at(places, Math.floor(places.length / 2)), to);
  });
  const others = range(rooms).filter((room) => !passages.flat().includes(room));
  return range(rooms).map((place) => seated.get(place) ?? others.shift() ?? place);
}

function stepsApart({ width }: Board, a: Cell, b: Cell): number {
  return Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
}

/** Squares that touch a room on one side only, so that it is plain where the door is. */
function doorSites(board: Board, room: number): Cell[] {
  const touching = (cell: Cell): Cell[] =>
    cellsBeside(board, cell).filter((other) => board.terrain[other] !== 'square');
  const isInside = (cell: Cell): boolean => board.roomAt[cell] === room;
  const beside = range(board.terrain.length)
    .filter(isInside)
    .flatMap((cell) => cellsBeside(board, cell));
  return beside.filter((cell) => board.terrain[cell] === 'square' && touching(cell).length === 1);
}

/**
 * Two doors a room, so that no one piece can shut it. They keep clear of other doors, and stand about as far from the
 * centre as the corner rooms' have to, which gives the rooms between the corners no head start. Where nobody starts in
 * the centre, a room's second door may face it.
 */
function placeDoors(board: Board, startsInCentre: boolean, random: Random): Map<Cell, number> | null {
  const steps = distancesFrom(board, 'centre').squares;
  const sites = board.rooms.map((_, room) => doorSites(board, room));
  const nearest = sites.map((cells) => Math.min(...cells.map((cell) => at(steps, cell))));
  const farthest = Math.max(...nearest);
  const doors = new Map<Cell, number>();
  const inTurn = shuffled(range(sites.length), random).sort((a, b) => at(nearest, b) - at(nearest, a));
  for (const [turn, room] of [...inTurn, ...inTurn].entries()) {
    const facesCentre = !startsInCentre && turn >= inTurn.length;
    const wanted = facesCentre ? at(nearest, room) + 1 : farthest;
    const isClear = (cell: Cell): boolean =>
      [...doors].every(([door, owner]) => stepsApart(board, cell, door) >= (owner === room ? 4 : 2));
    const [best] = at(sites, room)
      .filter(isClear)
      .map((cell) => ({ cell, cost: Math.abs(at(steps, cell) - wanted) + random(3) }))
      .sort((a, b) => a.cost - b.cost);
    if (!best) return null;
    doors.set(best.cell, room);
  }
  return doors;
}

function attempt({ game, rooms, passages }: BoardRequest, random: Random): GeneratedBoard | null {
  const { startsInCentre, hasPassages } = TRAITS[game];
  const plan = drawPlan(rooms, random);
  if (!plan) return null;
  const seated = seatRooms(plan, rooms, passages ?? []);
  const letters = range(rooms).map(letterOf);
  const symbols = [...plan.cells].map((value) => SYMBOLS.get(value) ?? at(letters, at(seated, value)));
  const draw = (): string =>
    range(plan.height)
      .map((row) => `${symbols.slice(row * plan.width, (row + 1) * plan.width).join('')}\n`)
      .join('');
  const doors = placeDoors(parseBoard(draw(), letters), startsInCentre, random);
  if (!doors) return null;
  for (const [cell, room] of doors) symbols[cell] = at(letters, room).toLowerCase();
  const map = draw();
  if (unfairness(parseBoard(map, letters), startsInCentre).length > 0) return null;
  const diagonals = [0, 1].map((corner) => [at(plan.corners, corner), at(plan.corners, corner + 2)] as const);
  return { map, passages: passages ?? (hasPassages ? diagonals : []) };
}

/** A connected, fair board. Editions without a board rely on the same request giving the same one for ever. */
export function generateBoard(request: BoardRequest): GeneratedBoard {
  const random = seededRandom(request.seed, request.rooms);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const board = attempt(request, random);
    if (board) return board;
  }
  throw new Error(`No fair board of ${request.rooms} rooms was found for seed ${request.seed}`);
}
