import { type Board, letterOf } from '../../board/board.js';
import { BLACK, mix } from '../colour.js';
import type { BoardStyle } from '../game-art.js';
import { type BoardGeometry, CELL, cellsWhere, outlineOf } from '../geometry.js';
import { d, frame, oval, rect, repeat } from '../outlines.js';
import { group, inset, type Point, path, type Shape, text } from '../shapes.js';
import type { Theme } from '../theme.js';

export function eachCell(cells: readonly Point[], outline: (x: number, y: number) => string): string {
  return cells.map(({ x, y }) => outline(x, y)).join('');
}

/** A spotlight, or the moon, on the middle of the board. */
export function poolOfLight({ width, height }: Board, fill: string): Shape[] {
  const [x, y] = [(width * CELL) / 2, (height * CELL) / 2];
  return [0.62, 0.5, 0.39].map((share) => path(oval(x, y, Math.min(x, y) * share), { fill, opacity: 0.06 }));
}

/** Slabs with rounded corners, every other one shaded. */
export function slabs(squares: readonly Point[], radius: number, shade: number, theme: Theme): Shape[] {
  const slab = (x: number, y: number): string => rect(x + 1, y + 1, CELL - 2, CELL - 2, radius);
  const alternate = squares.filter(({ x, y }) => ((x + y) / CELL) % 2 === 1);
  return [
    path(outlineOf(squares), { fill: mix(theme.corridor, theme.ink, 0.62) }),
    path(eachCell(squares, slab), { fill: theme.corridor }),
    path(eachCell(alternate, slab), { fill: theme.ink, opacity: shade }),
  ];
}

function drawSquares(style: BoardStyle, board: Board, theme: Theme): Shape[] {
  const squares = cellsWhere(board, (cell) => board.terrain[cell] === 'square');
  if (theme.inkSaver)
    return [
      path(
        eachCell(squares, (x, y) => rect(x, y, CELL, CELL)),
        { stroke: BLACK, weight: 0.9 },
      ),
    ];
  return style.paving(squares, board, theme);
}

function drawObstacles(style: BoardStyle, board: Board, theme: Theme): Shape[] {
  const cells = cellsWhere(board, (cell) => board.terrain[cell] === 'wall');
  if (cells.length === 0) return [];
  const outline = outlineOf(cells);
  if (theme.inkSaver)
    return [
      group({ clip: outline }, [
        path(
          eachCell(cells, (x, y) => d`M${x} ${y + 20}l20-20m20 0l-40 40m20 0l20-20`),
          { stroke: BLACK, weight: 0.7 },
        ),
      ]),
      path(outline, { stroke: BLACK, weight: 2 }),
    ];
  return style.obstacles(cells, board, theme);
}

function drawBorder(style: BoardStyle, { board, bounds }: BoardGeometry, theme: Theme): Shape[] {
  const [right, bottom] = [board.width * CELL + 15, board.height * CELL + 15];
  const ornament = (x: number, y: number): string => style.ornament({ x, y });
  const ornaments =
    repeat(board.width + 1, (column) => ornament(column * CELL, -15) + ornament(column * CELL, bottom)) +
    repeat(board.height + 1, (row) => ornament(-15, row * CELL) + ornament(right, row * CELL));
  const lettering = {
    face: 'bold',
    size: 12,
    fill: mix(theme.onGround, theme.ground, 0.25),
    anchor: 'middle',
  } as const;
  const along = (count: number, label: (index: number, middle: number) => Shape[]): Shape[] =>
    Array.from({ length: count }, (_, index) => label(index, (index + 0.5) * CELL)).flat();
  return [
    path(frame(inset(bounds, 1), 8), { fill: theme.ground, stroke: theme.accent, weight: 2 }),
    path(ornaments, { fill: theme[style.ornamentColour], opacity: theme.inkSaver ? 0.3 : 0.7 }),
    ...along(board.width, (column, x) => [-11, bottom + 4].map((y) => text(letterOf(column), x, y, lettering))),
    ...along(board.height, (row, y) => [-15, right].map((x) => text(String(row + 1), x, y + 4, lettering))),
  ];
}

/** Everything outside the rooms and the centre. */
export function drawGround(style: BoardStyle, geometry: BoardGeometry, theme: Theme): Shape[] {
  const { board } = geometry;
  return [
    ...drawBorder(style, geometry, theme),
    ...drawSquares(style, board, theme),
    ...drawObstacles(style, board, theme),
  ];
}
