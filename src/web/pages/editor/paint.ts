import { boardRows, type Cell, cellsBeside, MAX_BOARD_SIDE } from '../../../board/board.js';
import { range, replaceAt } from '../../../core/lists.js';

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
    return door ? { ...grid, symbols: replaceAt(grid.symbols, to, door) } : null;
  }
  const between = (measure: (cell: Cell) => number, cell: Cell): boolean =>
    (measure(cell) - measure(from)) * (measure(cell) - measure(to)) <= 0;
  const inside = (cell: Cell): boolean =>
    between((one) => one % grid.width, cell) && between((one) => Math.floor(one / grid.width), cell);
  return { ...grid, symbols: grid.symbols.map((symbol, cell) => (inside(cell) ? brush : symbol)) };
}
