import { memo, type ReactElement } from 'react';
import { inkOn } from '../../../art/colour.js';
import type { Cell } from '../../../board/board.js';
import { letterOf } from '../../../board/board.js';
import { range } from '../../../core/lists.js';
import type { Fault } from '../../../edition/check/faults.js';
import { type Brush, meaningOf } from './brushes.js';
import styles from './PaintGrid.module.css';
import type { Grid } from './paint.js';

interface SquareProps {
  readonly x: number;
  readonly y: number;
  readonly symbol: string;
  readonly colour: string;
  readonly floor: string;
}

const Square = memo(function Square({ x, y, symbol, colour, floor }: SquareProps): ReactElement {
  const isDoor = /[a-z]/.test(symbol);
  return (
    <g transform={`translate(${x} ${y})`}>
      <rect width={1} height={1} fill={isDoor ? floor : colour} />
      {isDoor && <path d="M.14 .94V.45a.36 .36 0 0 1 .72 0V.94z" fill={colour} />}
      {!'.#'.includes(symbol) && (
        <text x={0.5} y={0.72} fill={inkOn(colour)} opacity={isDoor ? 1 : 0.7}>
          {symbol}
        </text>
      )}
    </g>
  );
});

interface PaintGridProps {
  readonly grid: Grid;
  readonly brushes: readonly Brush[];
  readonly faults: readonly Fault[];
  readonly cursor: Cell;
}

/** The map as a plain diagram, a unit to a cell, with a margin of one for the columns' and rows' names. */
export function PaintGrid({ grid: { width, height, symbols }, brushes, faults, cursor }: PaintGridProps): ReactElement {
  const floor = meaningOf('.', brushes).colour;
  const place = (cell: Cell): { x: number; y: number } => ({ x: cell % width, y: Math.floor(cell / width) });
  const rings = faults.flatMap(({ cell }) =>
    cell ? `M${cell.column - 0.15} ${cell.row + 0.5}a.65 .65 0 1 0 0-.01` : [],
  );
  return (
    <svg viewBox={`-1 -1 ${width + 1} ${height + 1}`} className={styles.grid} aria-hidden="true">
      <g className={styles.rulers}>
        {range(width).map((column) => (
          <text key={column} x={column + 0.5} y={-0.3}>
            {letterOf(column)}
          </text>
        ))}
        {range(height).map((row) => (
          <text key={row} x={-0.5} y={row + 0.7}>
            {row + 1}
          </text>
        ))}
      </g>
      {range(symbols.length).map((cell) => {
        const { symbol, colour } = meaningOf(symbols[cell] ?? '#', brushes);
        return <Square key={cell} {...place(cell)} symbol={symbol} colour={colour} floor={floor} />;
      })}
      <path className={styles.rings} d={rings.join('')} />
      <g className={styles.cursor} data-cursor>
        <rect {...place(cursor)} width={1} height={1} />
        <rect {...place(cursor)} width={1} height={1} />
      </g>
    </svg>
  );
}
