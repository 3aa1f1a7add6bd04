import type { Edition } from '../../edition/edition.js';
import { mix } from '../colour.js';
import { type Area, CELL } from '../geometry.js';
import { fitted } from '../lettering.js';
import { CHALK_OUTLINE, clapperStick, drawSigil, drawTentacle } from '../motifs.js';
import { oval, polar } from '../outlines.js';
import { group, inset, ORIGIN, path, type Shape } from '../shapes.js';
import type { Theme } from '../theme.js';
import { nameplate } from './labels.js';

/** Both are drawn around the origin, this wide, and then scaled to the board's centre. */
const SIDE = 160;

/** A slate with the scene of the crime chalked on it. */
function drawSlate(edition: Edition, theme: Theme): Shape[] {
  const chalk = theme.onGround;
  const caption = edition.victim ? `Who killed ${edition.victim}?` : 'Who? What? Where?';
  return [
    ...clapperStick({ x: -76, y: -76, width: 152, height: 13 }, 1, theme),
    ...clapperStick({ x: -76, y: -63, width: 152, height: 13 }, -1, theme),
    ...fitted(
      edition.title,
      { x: -70, y: -49, width: 140, height: 47 },
      { face: 'clou', size: 42, fill: theme.accent },
    ),
    path('M-72 0h144M-72 54h144', { stroke: chalk, weight: 1, opacity: 0.6 }),
    group({ y: 30, scale: 0.6 }, [
      path(oval(-46, -4, 22, 12) + oval(-72, 8, 4, 3), { fill: theme.inkSaver ? theme.paper : theme.blood }),
      path(CHALK_OUTLINE, { fill: theme.ground, stroke: chalk, weight: 3 }),
    ]),
    ...fitted(caption, { x: -72, y: 56, width: 144, height: 19 }, { face: 'italic', size: 12, fill: chalk }),
  ];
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

export function drawCentre(edition: Edition, centre: Area, theme: Theme): Shape[] {
  const { floor, outline, middle, label, cells } = centre;
  if (cells.length === 0) return [];
  const side = Math.min(floor.width, floor.height);
  const floorPaint = path(outline, { fill: theme.ground, stroke: theme.accent, weight: 3 });
  if (theme.game === 'clou')
    return [floorPaint, group({ ...middle, scale: (side - 4) / SIDE }, drawSlate(edition, theme))];
  // A centre with its corners cut off has room for a larger circle than its largest rectangle has.
  const diameter = Math.min(Math.sqrt(cells.length) * CELL * 0.92, side * 1.4);
  const title = [
    ...nameplate(label, theme),
    ...fitted(edition.title, inset(label, 6, 2), { face: 'cthluedo', size: 30, fill: theme.ink }),
  ];
  return [
    floorPaint,
    group({ clip: outline }, [group({ ...middle, scale: diameter / SIDE }, drawSummoning(theme))]),
    ...(floor.width >= 3 * CELL ? title : []),
  ];
}
