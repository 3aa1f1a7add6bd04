import { keepRecent } from '../core/recent.js';

/** A cell's number: `row * width + column`. */
export type Cell = number;

/** Where a piece stands. A room and a square may share a name, so the two are never mixed in one string. */
export type Place = { readonly square: string } | { readonly room: string } | 'centre';

export type Terrain = 'square' | 'room' | 'centre' | 'wall';

export interface Board {
  readonly width: number;
  readonly height: number;
  /** The rooms' names; `A` in the map is the first. */
  readonly rooms: readonly string[];
  /** For each cell. */
  readonly terrain: readonly Terrain[];
  /** For each cell: the room that it is part of, or whose door it is in front of; otherwise -1. */
  readonly roomAt: Int8Array;
  /** For each room: the squares in front of its doors. */
  readonly doors: readonly (readonly Cell[])[];
  /** The squares that share an edge with the centre. */
  readonly centreExits: readonly Cell[];
  /** Four entries for each cell: the squares that share an edge with it, then -1s. */
  readonly links: Int16Array;
}

export const MAX_BOARD_SIDE = 26;

const ROOM_CELL = /[A-Z]/;
const DOOR_SQUARE = /[a-z]/;

export function boardRows(map: string): string[] {
  return map
    .split(/\r\n|\r|\n/)
    .map((row) => row.trim())
    .filter((row) => row !== '');
}

/** What stands for a room on a map. Columns are lettered the same way. */
export function letterOf(index: number): string {
  return String.fromCharCode(65 + index);
}

function terrainOf(symbol: string): Terrain {
  if (symbol === '.' || DOOR_SQUARE.test(symbol)) return 'square';
  if (symbol === '*') return 'centre';
  return ROOM_CELL.test(symbol) ? 'room' : 'wall';
}

/** The cells that share an edge with one, whatever their terrain. */
export function cellsBeside({ width, height }: Pick<Board, 'width' | 'height'>, cell: Cell): Cell[] {
  const column = cell % width;
  const beside: Cell[] = [];
  if (cell >= width) beside.push(cell - width);
  if (column < width - 1) beside.push(cell + 1);
  if (cell < width * (height - 1)) beside.push(cell + width);
  if (column > 0) beside.push(cell - 1);
  return beside;
}

/** Reads a map without judging it: checking an edition finds the faults. */
export function parseBoard(map: string, rooms: readonly string[]): Board {
  const rows = boardRows(map);
  const size = { width: Math.max(0, ...rows.map((row) => row.length)), height: rows.length };
  const symbols = rows.flatMap((row) => row.padEnd(size.width, '#').split(''));
  const terrain = symbols.map(terrainOf);
  const roomAt = new Int8Array(symbols.length).fill(-1);
  const links = new Int16Array(symbols.length * 4).fill(-1);
  const doors: Cell[][] = rooms.map(() => []);
  const centreExits: Cell[] = [];
  symbols.forEach((symbol, cell) => {
    const room = ROOM_CELL.test(symbol) || DOOR_SQUARE.test(symbol) ? symbol.toUpperCase().charCodeAt(0) - 65 : -1;
    if (room < rooms.length) roomAt[cell] = room;
    if (terrain[cell] !== 'square') return;
    doors[room]?.push(cell);
    const beside = cellsBeside(size, cell);
    links.set(
      beside.filter((other) => terrain[other] === 'square'),
      cell * 4,
    );
    if (beside.some((other) => terrain[other] === 'centre')) centreExits.push(cell);
  });
  return { ...size, rooms, terrain, roomAt, doors, centreExits, links };
}

const keptBoard = keepRecent<Board>(64);

/** An edition's board. Tables of one edition share it, as do the thousands of games of a simulation. */
export function boardOf(edition: {
  readonly board: string;
  readonly rooms: readonly { readonly name: string }[];
}): Board {
  const rooms = edition.rooms.map((room) => room.name);
  return keptBoard(JSON.stringify([edition.board, rooms]), () => parseBoard(edition.board, rooms));
}

export function squareName(board: Pick<Board, 'width'>, cell: Cell): string {
  return letterOf(cell % board.width) + (Math.floor(cell / board.width) + 1);
}

/** The cell of a square's name, or -1 if the board has no such square. */
export function squareCell(board: Board, name: string): Cell {
  if (!/^[A-Z][1-9]\d?$/.test(name)) return -1;
  const column = name.charCodeAt(0) - 65;
  const cell = (Number(name.slice(1)) - 1) * board.width + column;
  return column < board.width && board.terrain[cell] === 'square' ? cell : -1;
}

/** The room whose door a square is in front of, or -1. */
export function roomBehind(board: Board, square: string | null): number {
  return square === null ? -1 : (board.roomAt[squareCell(board, square)] ?? -1);
}

export function roomOf(place: Place | null): string | null {
  return place !== null && place !== 'centre' && 'room' in place ? place.room : null;
}

export function squareOf(place: Place | null): string | null {
  return place !== null && place !== 'centre' && 'square' in place ? place.square : null;
}

/** The squares one step from a place. */
export function exitsOf(board: Board, place: Place): readonly Cell[] {
  if (place === 'centre') return board.centreExits;
  if ('room' in place) return board.doors[board.rooms.indexOf(place.room)] ?? [];
  const first = squareCell(board, place.square) * 4;
  const exits: Cell[] = [];
  for (let link = first; link < first + 4 && (board.links[link] as number) >= 0; link++)
    exits.push(board.links[link] as number);
  return exits;
}
