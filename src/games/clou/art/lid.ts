import { mix } from '../../../art/colour.js';
import { LID } from '../../../art/game-art.js';
import { d, frame, line, oval, rect, repeat } from '../../../art/outlines.js';
import { group, type Placing, path, type Shape } from '../../../art/shapes.js';
import { type Theme, themeOf } from '../../../art/theme.js';
import { CHALK_OUTLINE, clapperStick, EMPTY_STAND } from './motifs.js';
import { PALETTE } from './palette.js';

const BODY = { x: 330, y: 396 };

function hangingLamp(x: number, theme: Theme): Shape[] {
  const turn = (Math.atan2(x - BODY.x, BODY.y - 66) * 180) / Math.PI;
  const length = Math.hypot(x - BODY.x, BODY.y - 66);
  const beam = (spread: number): Shape =>
    path(d`M-18 26h36L${spread} ${length}H${-spread}z`, { fill: theme.lamp, opacity: 0.11 });
  return [
    path(line(x, 30, x, 60), { stroke: theme.ink, weight: 6 }),
    group({ x, y: 66, turn }, [
      beam(150),
      beam(84),
      path(`${rect(-21, -20, 42, 46, 9)}M-21 22l-17 24 6 3 17-21zM21 22l17 24-6 3-17-21z`, { fill: theme.ink }),
      path(oval(0, 27, 17, 6), { fill: theme.paper }),
      path('M-12-8h24M-12 0h24M-12 8h24', { stroke: theme.corridor, weight: 2 }),
    ]),
  ];
}

function movieCamera(placing: Placing, theme: Theme): Shape {
  const holes = (x: number, y: number): string =>
    repeat(5, (hole) => oval(x + 19 * Math.sin(hole * 1.257), y + 19 * Math.cos(hole * 1.257), 7));
  const rim = { fill: theme.ink, stroke: mix(theme.accent, theme.ink, 0.25), weight: 2 };
  return group(placing, [
    path('M0 40l-52 170M0 40l56 170M0 40l6 190M-26 126l29 12 27-12', { stroke: theme.ink, weight: 8 }),
    path(oval(-34, -66, 34) + oval(36, -70, 38), rim),
    path(holes(-34, -66) + holes(36, -70), { fill: mix(theme.accent, theme.ink, 0.4) }),
    path('M48-12h18l34-18v62l-34-18h-18z', rim),
    path(rect(-54, -34, 104, 68, 8) + rect(-18, 34, 36, 14), rim),
    path(`${oval(-14, 0, 15)}M-14 0l-16 22h-12M14-16h22M14-6h22`, { stroke: theme.corridor, weight: 3 }),
    path(oval(34, 20, 4.5), { fill: theme.blood }),
  ]);
}

function directorsChair(placing: Placing, theme: Theme): Shape {
  return group(placing, [
    path('M-42-110v112M42-110v112M-42 0l84 96M42 0l-84 96M-52-38h16M36-38h16', { stroke: theme.ink, weight: 8 }),
    path('M-44-104q44 8 88 0v42q-44 8-88 0zM-46-6q46 12 92 0v12q-46 14-92 0z', {
      fill: theme.blood,
      stroke: theme.ink,
      weight: 3,
    }),
    path('M0-92l3 8h9l-7 5 3 9-8-5-8 5 3-9-7-5h9z', { fill: theme.paper }),
  ]);
}

/** Somebody in a hat and coat, feet at the origin, 100 tall. */
const STRANGER =
  'M-11 0l3-26h-9l4-34-5 18-5-2 6-26q2-5 11-7l-1-4q-2-3-1-6l-9-1q3-3 8-4l2-8q6 2 12 0l2 8q5 1 8 4l-9 1q1 3-1 6l-1 4q8 1 11 5l7-9-3-8 1-14 4 13 3 10-9 17-5-2 3 39h-8l3 26h-8l-4-26-4 26z';

function studioLid(theme: Theme, scene: readonly Shape[]): Shape[] {
  const wall = mix(theme.blood, theme.ink, 0.62);
  const truss = `M0 8h640M0 32h640M0 32${repeat(20, () => 'l16-24l16 24')}`;
  return [
    path(frame(LID), { fill: wall }),
    path(
      repeat(16, (fold) => d`M${fold * 42} 0h16q6 170-2 330h-18q10-160 4-330z`),
      { fill: theme.ink, opacity: 0.3 },
    ),
    ...[190, 160, 132].map((radius) => path(oval(352, 214, radius), { fill: theme.accent, opacity: 0.3 })),
    path(rect(0, 328, 640, 152), { fill: mix(theme.corridor, theme.ink, 0.55) }),
    path(
      repeat(15, (board) => line(320 + (board - 7) * 50, 328, 320 + (board - 7) * 110, 480)),
      { stroke: theme.ink, weight: 1.5, opacity: 0.5 },
    ),
    ...[1, 0.8, 0.6].map((share) =>
      path(oval(BODY.x, BODY.y, 210 * share, 58 * share), { fill: theme.lamp, opacity: 0.17 }),
    ),
    ...scene,
    ...[70, 200, 570].flatMap((x) => hangingLamp(x, theme)),
    path(truss, { stroke: theme.ink, weight: 5 }),
    movieCamera({ x: 96, y: 258 }, theme),
    directorsChair({ x: 562, y: 346, turn: 3 }, theme),
    group({ x: 432, y: 426, turn: 9 }, [
      path(rect(0, 0, 84, 62, 3), { fill: theme.ink, stroke: theme.paper, weight: 1.5 }),
      path('M6 22h72M32 22v30M56 22v30', { stroke: theme.paper, weight: 1.2 }),
      ...clapperStick({ x: 0, y: -2, width: 84, height: 11 }, -1, theme),
      group({ y: -3, turn: -20 }, clapperStick({ x: 0, y: -11, width: 84, height: 11 }, 1, theme)),
    ]),
  ];
}

const THEME = themeOf(PALETTE);
const MURDER = [
  group({ x: 356, y: 330, scale: 2.3 }, [path(STRANGER, { fill: THEME.ink, opacity: 0.88 })]),
  path(oval(262, 398, 40, 11) + oval(214, 410, 8, 3), { fill: THEME.blood }),
  group({ x: BODY.x + 6, y: BODY.y + 2, turn: 14, scale: 1.5 }, [
    path(CHALK_OUTLINE, { stroke: THEME.paper, weight: 2.6 }),
  ]),
];
const THEFT = [group({ x: 350, y: 262, scale: 3 }, [path(EMPTY_STAND, { stroke: THEME.ink, weight: 4.5 })])];

/** For an edition in which something is missing and nobody is dead. */
export function theftLid(): Shape {
  return group({ clip: frame(LID) }, studioLid(THEME, THEFT));
}

export default group({ clip: frame(LID) }, studioLid(THEME, MURDER));
