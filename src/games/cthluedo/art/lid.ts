import { mix } from '../../../art/colour.js';
import { LID } from '../../../art/game-art.js';
import { frame, oval, rect } from '../../../art/outlines.js';
import { group, type Placing, path, type Shape } from '../../../art/shapes.js';
import { type Theme, themeOf } from '../../../art/theme.js';
import { drawTentacle, skyline, starField } from './motifs.js';
import { PALETTE } from './palette.js';

function cultist(placing: Placing, theme: Theme): Shape {
  return group(placing, [
    ...[30, 18].map((radius) => path(oval(27, -32, radius), { fill: theme.lamp, opacity: 0.18 })),
    path('M-20 0q2-32 7-46l5-5q-9-6-6-14 4-10 16-8 10 2 11 12-1 7-5 11l5 6 14 4v5l-14 1 5 34z', {
      fill: theme.blood,
      stroke: theme.ink,
      weight: 1.5,
    }),
    path(`${oval(6, -61, 5, 7)}M-6-44l-4 44h4z`, { fill: theme.ink }),
    path(rect(23, -36, 8, 12, 2), { fill: theme.lamp }),
  ]);
}

function townLid(theme: Theme): Shape[] {
  const deep = (share: number): string => mix(theme.ink, theme.accent, share);
  const far = skyline({ x: -10, y: 300, width: 660, height: 110 }, 17, 4);
  const near = skyline({ x: -20, y: 318, width: 680, height: 140 }, 13, 9);
  return [
    path(frame(LID), { fill: deep(0.08) }),
    ...[340, 260, 200, 156].map((radius) => path(oval(320, 176, radius), { fill: theme.accent, opacity: 0.13 })),
    path(starField({ ...LID, height: 300 }, 90), { fill: theme.paper }),
    path(oval(320, 176, 126), { fill: theme.paper }),
    path(oval(262, 122, 22) + oval(384, 132, 13) + oval(350, 88, 8) + oval(232, 188, 11), {
      fill: theme.accent,
      opacity: 0.2,
    }),
    drawTentacle({ x: 96, y: 400, turn: -4 }, 400, -1, deep(0.42), theme),
    drawTentacle({ x: 548, y: 400, turn: 2 }, 440, 1, deep(0.42), theme),
    path('M222 400q-18-96 4-152 18-66 94-66t94 66q22 56 4 152z', { fill: deep(0.3), stroke: theme.ink, weight: 3 }),
    path('M258 246q30-2 44 24-32 6-44-24zM382 246q-30-2-44 24 32 6 44-24z', {
      fill: theme.lamp,
      stroke: theme.ink,
      weight: 2,
    }),
    path(oval(282, 260, 3, 8) + oval(358, 260, 3, 8), { fill: theme.ink }),
    ...[-2, 2, -1, 1].map((side) =>
      drawTentacle({ x: 320 + side * 21, y: 284, turn: 180 - side * 11 }, 150, -Math.sign(side), deep(0.5), theme),
    ),
    path('M262 290q58-26 116 0l-8-14h-100z', { fill: deep(0.3) }),
    drawTentacle({ x: 204, y: 410, turn: -12 }, 330, 1, deep(0.56), theme),
    drawTentacle({ x: 446, y: 410, turn: 14 }, 300, -1, deep(0.56), theme),
    path(far.roofs, { fill: deep(0.17) }),
    path(far.windows, { fill: theme.lamp, opacity: 0.55 }),
    path(near.roofs, { fill: theme.ink }),
    path(near.windows, { fill: theme.lamp }),
    path('M0 440q160-22 320-6t320-8v54h-640z', { fill: deep(0.26) }),
    path(oval(140, 446, 190, 14) + oval(520, 456, 200, 14), { fill: theme.paper, opacity: 0.12 }),
    ...[92, 168, 238].map((x, place) => cultist({ x, y: 482 - place * 5, scale: 1.15 - place * 0.14 }, theme)),
  ];
}

export default group({ clip: frame(LID) }, townLid(themeOf(PALETTE)));
