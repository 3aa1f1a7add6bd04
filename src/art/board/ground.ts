import type { Board } from '../../board/board.js';
import { letterOf } from '../../board/board.js';
import { BLACK, mix } from '../colour.js';
import { type BoardGeometry, CELL, cellsWhere, outlineOf } from '../geometry.js';
import { bars, d, frame, noise, oval, rect, repeat, star } from '../outlines.js';
import { type Box, group, inset, type Point, path, type Shape, text } from '../shapes.js';
import type { Theme } from '../theme.js';

function each(cells: readonly Point[], outline: (x: number, y: number) => string): string {
  return cells.map(({ x, y }) => outline(x, y)).join('');
}

function cobbles(squares: readonly Point[], theme: Theme): Shape {
  const stones = (x: number, y: number): string =>
    repeat(3, (row) => {
      const joint = 12 + Math.round(noise(x + row, y) * 14);
      return d`M${x + joint} ${y + 4 + row * 11}v10` + (row ? d`M${x + 4} ${y + 3.5 + row * 11}h32` : '');
    });
  return path(each(squares, stones), { stroke: theme.ink, weight: 1, opacity: 0.2 });
}

/** A spotlight, or the moon, on the middle of the board. */
function poolOfLight({ width, height }: Board, theme: Theme): Shape[] {
  const [x, y] = [(width * CELL) / 2, (height * CELL) / 2];
  const fill = theme.game === 'clou' ? theme.paper : mix(theme.accent, theme.paper, 0.6);
  return [0.62, 0.5, 0.39].map((share) => path(oval(x, y, Math.min(x, y) * share), { fill, opacity: 0.06 }));
}

function drawSquares(board: Board, theme: Theme): Shape[] {
  const squares = cellsWhere(board, (cell) => board.terrain[cell] === 'square');
  if (theme.inkSaver)
    return [
      path(
        each(squares, (x, y) => rect(x, y, CELL, CELL)),
        { stroke: BLACK, weight: 0.9 },
      ),
    ];
  const isStudio = theme.game === 'clou';
  const slab = (x: number, y: number): string => rect(x + 1, y + 1, CELL - 2, CELL - 2, isStudio ? 2 : 5);
  const alternate = squares.filter(({ x, y }) => ((x + y) / CELL) % 2 === 1);
  return [
    path(outlineOf(squares), { fill: mix(theme.corridor, theme.ink, 0.62) }),
    path(each(squares, slab), { fill: theme.corridor }),
    path(each(alternate, slab), { fill: theme.ink, opacity: isStudio ? 0.24 : 0.14 }),
    ...(isStudio ? [] : [cobbles(squares, theme)]),
    ...poolOfLight(board, theme),
  ];
}

/** What cannot be walked on: hazard stripes in the studio, treetops in the town. */
function drawObstacles(board: Board, squares: Box, theme: Theme): Shape[] {
  const cells = cellsWhere(board, (cell) => board.terrain[cell] === 'wall');
  if (cells.length === 0) return [];
  const outline = outlineOf(cells);
  if (theme.inkSaver)
    return [
      group({ clip: outline }, [
        path(
          each(cells, (x, y) => d`M${x} ${y + 20}l20-20m20 0l-40 40m20 0l20-20`),
          { stroke: BLACK, weight: 0.7 },
        ),
      ]),
      path(outline, { stroke: BLACK, weight: 2 }),
    ];
  if (theme.game === 'clou') {
    const stripes = bars({ ...squares, width: squares.width + squares.height }, 28, -squares.height);
    return [
      group({ clip: outline }, [
        path(stripes, { fill: mix(theme.accent, theme.ink, 0.3) }),
        path(outline, { stroke: theme.ink, weight: 9 }),
      ]),
    ];
  }
  const crowns = (radius: number, lift: number): string =>
    each(cells, (x, y) => star({ x: x + 20 - lift, y: y + 20 - lift }, 9, radius + noise(x, y) * 2, radius * 0.8));
  return [0.16, 0.3, 0.46].map((share, layer) => {
    const fill = mix(theme.ink, theme.accent, share);
    return path(crowns(17 - layer * 5.5, layer * 2), { fill, stroke: fill, weight: 2.5 });
  });
}

/** Sprocket holes between the letters in Clou, stars in Cthluedo. */
function drawBorder({ board, bounds }: BoardGeometry, theme: Theme): Shape[] {
  const [right, bottom] = [board.width * CELL + 15, board.height * CELL + 15];
  const ornament = (x: number, y: number): string =>
    theme.game === 'clou' ? rect(x - 4.5, y - 4.5, 9, 9, 2) : star({ x, y }, 4, 5.5, 1.6);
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
    path(ornaments, {
      fill: theme.game === 'clou' ? theme.onGround : theme.accent,
      opacity: theme.inkSaver ? 0.3 : 0.7,
    }),
    ...along(board.width, (column, x) => [-11, bottom + 4].map((y) => text(letterOf(column), x, y, lettering))),
    ...along(board.height, (row, y) => [-15, right].map((x) => text(String(row + 1), x, y + 4, lettering))),
  ];
}

/** Everything outside the rooms and the centre. */
export function drawGround(geometry: BoardGeometry, theme: Theme): Shape[] {
  const { board } = geometry;
  const squares = { x: 0, y: 0, width: board.width * CELL, height: board.height * CELL };
  return [...drawBorder(geometry, theme), ...drawSquares(board, theme), ...drawObstacles(board, squares, theme)];
}
