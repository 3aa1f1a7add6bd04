import type { Mark } from './own-notes.js';

export interface Spot {
  readonly row: number;
  readonly column: number;
}

/** None of these is one of the table's own shortcuts. Null rubs a mark out. */
export const MARK_KEYS: ReadonlyMap<string, Mark | null> = new Map([
  ['y', 'yes'],
  ['x', 'no'],
  ['m', 'maybe'],
  ['1', 'one'],
  ['2', 'two'],
  ['3', 'three'],
  ['delete', null],
  ['backspace', null],
]);

export const WHY_KEY = 'q';

const CYCLE: readonly (Mark | undefined)[] = [undefined, 'no', 'yes', 'maybe'];

/** What pressing a cell again makes of its mark. */
export function nextMark(mark: Mark | undefined): Mark | null {
  return CYCLE[CYCLE.indexOf(mark) + 1] ?? null;
}

/** Where a key leads in a grid, or null if it is no key for moving. `starts` is the first row of each group. */
export function spotAfter(
  { key, ctrlKey }: { readonly key: string; readonly ctrlKey: boolean },
  { row, column }: Spot,
  last: Spot,
  starts: readonly number[],
): Spot | null {
  switch (key) {
    case 'ArrowUp':
      return { row: Math.max(0, row - 1), column };
    case 'ArrowDown':
      return { row: Math.min(last.row, row + 1), column };
    case 'ArrowLeft':
      return { row, column: Math.max(0, column - 1) };
    case 'ArrowRight':
      return { row, column: Math.min(last.column, column + 1) };
    case 'Home':
      return { row: ctrlKey ? 0 : row, column: 0 };
    case 'End':
      return ctrlKey ? last : { row, column: last.column };
    case 'PageUp':
      return { row: starts.findLast((start) => start < row) ?? 0, column };
    case 'PageDown':
      return { row: starts.find((start) => start > row) ?? last.row, column };
    default:
      return null;
  }
}
