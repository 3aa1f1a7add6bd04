import { eachCell, poolOfLight, slabs } from '../../../art/board/ground.js';
import { drawNameplate } from '../../../art/board/labels.js';
import { mix } from '../../../art/colour.js';
import type { BoardStyle } from '../../../art/game-art.js';
import { type Area, CELL } from '../../../art/geometry.js';
import { fitted } from '../../../art/lettering.js';
import { d, noise, oval, plaque, polar, repeat, star } from '../../../art/outlines.js';
import { GARRET, HALL, LIBRARY, PARLOUR, STORE } from '../../../art/scenery/scenes.js';
import { type Box, group, inset, ORIGIN, type Point, path, type Shape } from '../../../art/shapes.js';
import type { Theme } from '../../../art/theme.js';
import type { Board } from '../../../board/board.js';
import type { Edition } from '../../../edition/edition.js';
import { drawSigil, drawTentacle } from './motifs.js';

/** The centre is drawn around the origin, this wide, and then scaled to fit. */
const SIDE = 160;

function cobbles(squares: readonly Point[], theme: Theme): Shape {
  const stones = (x: number, y: number): string =>
    repeat(3, (row) => {
      const joint = 12 + Math.round(noise(x + row, y) * 14);
      return d`M${x + joint} ${y + 4 + row * 11}v10` + (row ? d`M${x + 4} ${y + 3.5 + row * 11}h32` : '');
    });
  return path(eachCell(squares, stones), { stroke: theme.ink, weight: 1, opacity: 0.2 });
}

function treetops(cells: readonly Point[], _: Board, theme: Theme): Shape[] {
  const crowns = (radius: number, lift: number): string =>
    eachCell(cells, (x, y) => star({ x: x + 20 - lift, y: y + 20 - lift }, 9, radius + noise(x, y) * 2, radius * 0.8));
  return [0.16, 0.3, 0.46].map((share, layer) => {
    const fill = mix(theme.ink, theme.accent, share);
    return path(crowns(17 - layer * 5.5, layer * 2), { fill, stroke: fill, weight: 2.5 });
  });
}

function nameplate(box: Box): string {
  return plaque(box, Math.min(6, box.height / 5));
}

function drawSummoning(theme: Theme): Shape[] {
  const pool = theme.inkSaver ? [] : [76, 52, 32];
  return [
    ...pool.map((radius) => path(oval(0, 0, radius), { fill: theme.accent, opacity: 0.16 })),
    ...drawSigil(76, theme.accent),
    ...[22, 67, 112, 157, 202, 247, 292, 337].map((turn) =>
      drawTentacle({ ...polar(ORIGIN, 6, turn), turn }, 76, 1, mix(theme.accent, theme.ink, 0.3), theme),
    ),
    path(oval(0, 0, 12), { fill: theme.ground }),
  ];
}

function drawCentre(edition: Edition, { floor, outline, middle, label, cells }: Area, theme: Theme): Shape[] {
  const side = Math.min(floor.width, floor.height);
  // A centre with its corners cut off has room for a larger circle than its largest rectangle has.
  const diameter = Math.min(Math.sqrt(cells.length) * CELL * 0.92, side * 1.4);
  const title = [
    ...drawNameplate(nameplate(label), theme),
    ...fitted(edition.title, inset(label, 6, 2), { face: theme.face, size: 30, fill: theme.ink }),
  ];
  return [
    group({ clip: outline }, [group({ ...middle, scale: diameter / SIDE }, drawSummoning(theme))]),
    ...(floor.width >= 3 * CELL ? title : []),
  ];
}

/** A town by moonlight, bordered with stars. */
export const BOARD: BoardStyle = {
  paving: (squares, board, theme) => [
    ...slabs(squares, 5, 0.14, theme),
    cobbles(squares, theme),
    ...poolOfLight(board, mix(theme.accent, theme.paper, 0.6)),
  ],
  obstacles: treetops,
  ornament: (middle) => star(middle, 4, 5.5, 1.6),
  ornamentColour: 'accent',
  centre: drawCentre,
  nameplate,
  anyRoom: [HALL, LIBRARY, GARRET, PARLOUR, STORE],
};
