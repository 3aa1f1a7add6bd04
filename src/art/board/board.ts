import type { Edition } from '../../edition/edition.js';
import type { BoardStyle, GameArt } from '../game-art.js';
import { boardGeometry } from '../geometry.js';
import { path, type Shape } from '../shapes.js';
import { type Theme, themeOf } from '../theme.js';
import { drawGround } from './ground.js';
import { drawRooms } from './rooms.js';

function drawCentre(style: BoardStyle, edition: Edition, theme: Theme): Shape[] {
  const { centre } = boardGeometry(edition);
  if (centre.cells.length === 0) return [];
  const floor = path(centre.outline, { fill: theme.ground, stroke: theme.accent, weight: 3 });
  return [floor, ...style.centre(edition, centre, theme)];
}

/** The empty board, within its geometry's bounds. A faulty map is drawn as far as it makes sense. */
export function drawBoard({ palette, board }: GameArt, edition: Edition, inkSaver = false): Shape[] {
  const theme = themeOf(palette, inkSaver);
  return [
    ...drawGround(board, boardGeometry(edition), theme),
    ...drawCentre(board, edition, theme),
    ...drawRooms(board, edition, theme),
  ];
}
