import { boardRows, type Cell, cellsBeside, MAX_BOARD_SIDE } from '../../board/board.js';
import { generateBoard } from '../../board/generate.js';
import { range } from '../../core/lists.js';
import { roomLetter } from '../../edition/check-board.js';
import type { RoomPair } from '../../edition/check-passages.js';
import { PACK_SIZES } from '../../edition/limits.js';
import { cardsOf, type Draft, type PaintedBoard, type Passage } from './draft.js';

/** A draft's board for the rooms that it has now. */
export interface Layout {
  readonly map: string;
  readonly passages: readonly RoomPair[];
}

export function roomIds(draft: Draft): number[] {
  return cardsOf(draft, 'rooms')
    .slice(0, PACK_SIZES.rooms.max)
    .map((room) => room.id);
}

/** Letters follow their rooms up and down the list, and a room that has gone is walled up. */
function relettered({ map, rooms }: PaintedBoard, ids: readonly number[]): string {
  return map.replace(/[a-z]/gi, (symbol) => {
    const isDoor = symbol >= 'a';
    const id = rooms[symbol.toUpperCase().charCodeAt(0) - 65];
    if (id === undefined) return symbol;
    if (!ids.includes(id)) return isDoor ? '.' : '#';
    const letter = roomLetter(ids.indexOf(id));
    return isDoor ? letter.toLowerCase() : letter;
  });
}

let lastGenerated: { readonly key: string; readonly layout: Layout } | undefined;

/** With too few rooms it is the board that four will have, so that there is something to look at. */
export function layoutOf(draft: Draft): Layout {
  const ids = roomIds(draft);
  const chosen = (draft.game === 'clou' ? draft.passages : [])
    ?.map(([from, to]) => [ids.indexOf(from), ids.indexOf(to)] as const)
    .filter((pair) => !pair.includes(-1));
  if (draft.board) return { map: relettered(draft.board, ids), passages: chosen ?? [] };
  const request = {
    game: draft.game,
    rooms: Math.max(ids.length, PACK_SIZES.rooms.min),
    seed: draft.seed,
    passages: chosen,
  };
  const key = JSON.stringify(request);
  if (lastGenerated?.key !== key) lastGenerated = { key, layout: generateBoard(request) };
  return lastGenerated.layout;
}

/** Fixes the board as it stands, with any changes, so that the generator no longer has a say. */
export function withLayout(draft: Draft, changes: Partial<Layout>): Draft {
  const { map, passages } = { ...layoutOf(draft), ...changes };
  const rooms = roomIds(draft);
  const byId = passages.map(([from, to]): Passage => [rooms[from] ?? -1, rooms[to] ?? -1]);
  return { ...draft, board: { map, rooms }, passages: draft.game === 'clou' ? byId : draft.passages };
}

export function withNewBoard(draft: Draft): Draft {
  return { ...draft, seed: draft.seed + 1, board: null, passages: null };
}

/** A map as a full rectangle of symbols, row after row. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly symbols: readonly string[];
}

export function gridOf(map: string): Grid {
  const rows = boardRows(map).slice(0, MAX_BOARD_SIDE);
  const width = Math.min(MAX_BOARD_SIDE, Math.max(1, ...rows.map((row) => row.length)));
  const height = Math.max(1, rows.length);
  return {
    width,
    height,
    symbols: range(width * height).map((cell) => rows[Math.floor(cell / width)]?.[cell % width] ?? '#'),
  };
}

export function mapOf({ width, height, symbols }: Grid): string {
  return range(height)
    .map((row) => `${symbols.slice(row * width, (row + 1) * width).join('')}\n`)
    .join('');
}

export function resized(grid: Grid, width: number, height: number): Grid {
  const symbolAt = (column: number, row: number): string =>
    (column < grid.width ? grid.symbols[row * grid.width + column] : undefined) ?? '.';
  return {
    width,
    height,
    symbols: range(width * height).map((cell) => symbolAt(cell % width, Math.floor(cell / width))),
  };
}

/** The brush that makes a square a door of the room beside it. Every other brush is the symbol that it paints. */
export const DOOR = 'door';

/** Each room that the square touches in turn, and then no door again. */
function nextDoor(grid: Grid, cell: Cell): string | undefined {
  const here = grid.symbols[cell] ?? '#';
  if (/[A-Z]/.test(here)) return undefined;
  const beside = cellsBeside(grid, cell).map((other) => grid.symbols[other] ?? '');
  const doors = [...new Set(beside.filter((symbol) => /[A-Z]/.test(symbol)))]
    .map((letter) => letter.toLowerCase())
    .sort();
  return doors[doors.indexOf(here) + 1] ?? (/[a-z]/.test(here) ? '.' : undefined);
}

/** Paints the rectangle between two cells. Null if the brush is a door and there can be none at `to`. */
export function painted(grid: Grid, brush: string, from: Cell, to: Cell): Grid | null {
  if (brush === DOOR) {
    const door = nextDoor(grid, to);
    return door ? { ...grid, symbols: grid.symbols.with(to, door) } : null;
  }
  const between = (measure: (cell: Cell) => number, cell: Cell): boolean =>
    (measure(cell) - measure(from)) * (measure(cell) - measure(to)) <= 0;
  const inside = (cell: Cell): boolean =>
    between((one) => one % grid.width, cell) && between((one) => Math.floor(one / grid.width), cell);
  return { ...grid, symbols: grid.symbols.map((symbol, cell) => (inside(cell) ? brush : symbol)) };
}
