import { d, noise, oval, rect, repeat } from '../outlines.js';
import type { Box } from '../shapes.js';
import { glow, lines, type Part, wash } from './parts.js';

/** A pattern that covers a box. The room clips it. */
export type Floor = (box: Box) => Part[];

type Tile = (x: number, y: number, column: number, row: number) => string;

function tiled({ x, y, width, height }: Box, across: number, down: number, tile: Tile): string {
  return repeat(height / down, (row) =>
    repeat(width / across, (column) => tile(x + column * across, y + row * down, column, row)),
  );
}

export const planks: Floor = (box) => [
  glow(
    tiled(box, 80, 40 / 3, (x, y, column, row) =>
      noise(column, row) < 0.3 ? rect(x + (row % 3) * 27, y, 80, 40 / 3) : '',
    ),
    'grain',
  ),
  lines(
    'grain',
    tiled(box, 80, 40 / 3, (x, y, _, row) => d`M${x} ${y}h80m${(row % 3) * 27 - 80} 0v13.3`),
  ),
];

export const chequer: Floor = (box) => [
  wash(
    'grain',
    tiled(box, 20, 20, (x, y, column, row) => ((column + row) % 2 ? rect(x, y, 20, 20) : '')),
  ),
];

export const parquet: Floor = (box) => [
  lines(
    'grain',
    tiled(box, 40, 10, (x, y) => d`M${x} ${y}l20 20l20-20m-20 0v10m20-10v10`) +
      tiled({ ...box, y: box.y - 20, height: 20 }, 40, 10, (x, y) => d`M${x} ${y}l20 20l20-20`),
  ),
];

export const flagstones: Floor = (box) => [
  glow(
    tiled(box, 32, 20, (x, y, column, row) => (noise(column, row) < 0.3 ? rect(x + (row % 2) * 16, y, 32, 20) : '')),
    'light',
  ),
  lines(
    'grain',
    tiled(box, 32, 20, (x, y, _, row) => d`M${x} ${y}h32m${row % 2 ? -16 : -32} 0v20`),
    1.5,
  ),
];

export const carpet: Floor = (box) => [
  wash(
    'grain',
    tiled(box, 20, 10, (x, y, _, row) => d`M${x + (row % 2) * 10} ${y}l3.5 4.5-3.5 4.5-3.5-4.5z`),
  ),
];

export const concrete: Floor = (box) => [
  lines(
    'grain',
    tiled(box, 60, 60, (x, y) => d`M${x + 60} ${y}h-60v60`),
  ),
  wash(
    'grain',
    tiled(box, 24, 24, (x, y) => oval(x + noise(x, y) * 24, y + noise(y, x) * 24, 1.1)),
  ),
];

export const turf: Floor = (box) => [
  glow(
    tiled(box, 70, 56, (x, y) => oval(x + noise(x, y) * 70, y + noise(y, x) * 56, 38, 18)),
    'dark',
  ),
  lines(
    'grain',
    tiled(box, 28, 24, (x, y) => d`M${x + noise(x, y) * 24} ${y + noise(y, x) * 20}l3 5 1-7 1 7 3-5`),
    1.3,
  ),
];

export const snow: Floor = (box) => [
  ...[0, 1].map((layer) =>
    glow(
      tiled(box, 90, 50, (x, y) => oval(x + noise(x + layer, y) * 90, y + noise(y, x + layer) * 50, 58, 16)),
      'pale',
    ),
  ),
  lines(
    'grain',
    tiled(box, 62, 54, (x, y) => d`M${x + noise(x, y) * 40} ${y + noise(y, x) * 40}l11 5 8-4 10 8m-18-4l2 9`),
  ),
];
