import type { Edition } from '../../edition/edition.js';
import { boardGeometry } from '../geometry.js';
import type { Shape } from '../shapes.js';
import { themeOf } from '../theme.js';
import { drawCentre } from './centre.js';
import { drawGround } from './ground.js';
import { drawRooms } from './rooms.js';

/** The empty board, within its geometry's bounds. A faulty map is drawn as far as it makes sense. */
export function drawBoard(edition: Edition, inkSaver = false): Shape[] {
  const geometry = boardGeometry(edition);
  const theme = themeOf(edition.game, inkSaver);
  return [...drawGround(geometry, theme), ...drawCentre(edition, geometry.centre, theme), ...drawRooms(edition, theme)];
}
