import { type ReactNode, useReducer, useRef } from 'react';
import { afterTap, isTapping } from './touch.js';

/** Drawing for one task. The styling, layout and painting that follow take about twice as long again. */
const BUDGET_MS = 8;

let began: number | null = null;
let firstInLine: (() => void) | undefined;
const waiting = new Set<() => void>();

/** Starts this task's clock, unless it is running. */
export function startDrawing(): number {
  if (began !== null) return began;
  setTimeout(() => {
    began = null;
  });
  began = performance.now();
  return began;
}

function callLine(): void {
  const line = [...waiting];
  waiting.clear();
  [firstInLine] = line;
  for (const redraw of line) redraw();
}

/** Until a frame has been painted, or that one frame would have the work of several tasks to lay out. */
function wait(redraw: () => void): void {
  if (waiting.size === 0) requestAnimationFrame(() => setTimeout(callLine));
  waiting.add(redraw);
}

/**
 * `value`, or while a tap is being answered or this task has no time left, the one before (at first, `initial`). So a slow phone hears taps
 * between the parts of a costly drawing. React's `useDeferredValue` defers nothing under Preact.
 */
export function usePaced<Value>(value: Value, initial: Value, urgent = false): Value {
  const shown = useRef(initial);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  if (shown.current === value) return value;
  if (urgent) shown.current = value;
  else if (isTapping()) afterTap(redraw);
  else if (redraw === firstInLine || performance.now() - startDrawing() < BUDGET_MS) shown.current = value;
  else wait(redraw);
  return shown.current;
}

interface PacedProps {
  /** Whose secrets the children may hold. Nothing of one viewer's stays for a moment before the next. */
  readonly viewer: unknown;
  readonly children: ReactNode;
}

/** A part of a screen that is there from the first, and may follow a change a moment after the rest. */
export function Paced({ viewer, children }: PacedProps): ReactNode {
  const last = useRef(viewer);
  const changed = last.current !== viewer;
  last.current = viewer;
  return usePaced(children, children, changed);
}
