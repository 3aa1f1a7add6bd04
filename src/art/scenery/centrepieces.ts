import { d, line, noise, oval, polar, rect, repeat, star } from '../outlines.js';
import { ORIGIN } from '../shapes.js';
import { body, glow, halo, lines, type Part, solid, wash } from './parts.js';

/** What stands in the open floor of a room is drawn around the origin, within this. */
export const CENTREPIECE = { width: 140, height: 92 };

type Parts = readonly Part[];

const RUG: Parts = [
  lines(
    'pale',
    repeat(17, (tassel) => line(-70, -40 + tassel * 5, 70, -40 + tassel * 5)),
  ),
  solid('dark', rect(-65, -43, 130, 86)),
  lines('light', rect(-59, -37, 118, 74), 2),
  lines('mid', rect(-54, -32, 108, 64)),
];

const ROUND_RUG: Parts = [solid('dark', oval(0, 0, 64, 44)), lines('light', oval(0, 0, 58, 38), 2)];

function chairs(count: number, reach: number): Part {
  const x = (chair: number): number => (Math.floor(chair / 2) - (count - 1) / 2) * 33 - 9;
  return body(
    'mid',
    repeat(count * 2, (chair) => rect(x(chair), chair % 2 ? reach - 16 : -reach, 18, 16, 5)),
  );
}

function ring(count: number, radius: number, outline: (x: number, y: number, index: number) => string): string {
  return repeat(count, (index) => {
    const { x, y } = polar(ORIGIN, radius, (index * 360) / count);
    return outline(x, y, index);
  });
}

function openBook(x: number, y: number): Part[] {
  return [
    solid('pale', d`M${x} ${y - 6}q-5-3-11-1v14q6-2 11 1q5-3 11-1v-14q-6-2-11 1v14`),
    lines(
      'mid',
      repeat(3, (row) => d`M${x - 8} ${y - 3 + row * 3}h5m6 0h5`),
      0.8,
    ),
  ];
}

export const COFFEE_TABLE: Parts = [
  ...ROUND_RUG,
  body('light', rect(-62, -15, 28, 30, 7), rect(34, -15, 28, 30, 7)),
  solid('pale', rect(-54, -9, 21, 18, 4), rect(33, -9, 21, 18, 4)),
  body('wood', oval(0, 0, 24)),
  solid('pale', 'M-15-10l13-4 5 16-13 4z', oval(11, 7, 5.5)),
  solid('dark', oval(11, 7, 2.6)),
];

const FILM = 'M-58 34q14-22 32-4t36 2 44 2';
export const EDITING_BENCH: Parts = [
  lines('line', FILM, 7),
  lines('light', FILM, 2.5),
  body('metal', rect(-56, -38, 112, 52, 4)),
  solid('dark', rect(-17, -34, 34, 22, 2)),
  wash('lamp', rect(-13, -31, 26, 16, 2)),
  lines('line', 'M-36 2l22 4h28l22-4', 2),
  solid('pale', oval(-36, -13, 16), oval(36, -13, 16)),
  solid('dark', ...[-36, 36].map((reel) => ring(5, 9, (x, y) => oval(reel + x, y - 13, 3.4)))),
];

export const CAMERA_TRACK: Parts = [
  body(
    'wood',
    repeat(8, (sleeper) => rect(-66 + sleeper * 18, 4, 6, 38)),
  ),
  solid('metal', rect(-70, 10, 140, 4), rect(-70, 32, 140, 4)),
  glow('M8 20l58-62h-92z', 'pale'),
  lines('pale', 'M14-36l12 12m0-12l-12 12', 3.5),
  body('dark', rect(-22, 6, 52, 34, 5)),
  body('metal', rect(-3, 4, 20, 28, 3), 'M2 4l-5-13h20l-5 13z'),
  solid('pale', oval(-11, 15, 7), oval(-11, 30, 7)),
  body('wood', rect(-62, -36, 4, 26), rect(-38, -36, 4, 26)),
  solid('dark', rect(-58, -32, 20, 17), rect(-60, -15, 24, 5)),
];

export const PIANO: Parts = [
  ...RUG,
  body('red', rect(-57, -14, 13, 28, 3)),
  body('line', 'M-38-29h36c20 0 14 20 34 21s22 37-4 37h-66z'),
  solid('light', 'M-22-24h19c17 0 12 20 33 21s16 27-3 27h-49z'),
  lines(
    'dark',
    repeat(9, (string) => line(-20, -19 + string * 5, Math.min(36, string * 9), -19 + string * 5)),
  ),
  solid('pale', rect(-39, -26, 10, 52)),
  lines(
    'line',
    repeat(12, (key) => d`M-34 ${-22 + key * 4}h5`),
    1.6,
  ),
];

export const DINING_TABLE: Parts = [
  chairs(3, 38),
  body('wood', rect(-58, -26, 116, 52, 8)),
  solid('light', rect(-58, -6, 116, 12)),
  solid(
    'pale',
    repeat(6, (plate) => oval((Math.floor(plate / 2) - 1) * 33, plate % 2 ? 16 : -16, 7)),
  ),
  solid('red', oval(-14, 0, 4.5)),
  solid('lamp', oval(14, 0, 4.5)),
];

export const CRATE_PILE: Parts = [
  lines('lamp', 'M-68-26v-16h16M52-42h16v16M68 26v16h-16M-52 42h-16v-16', 3),
  body('wood', rect(-58, -32, 42, 42)),
  lines('line', `${rect(-53, -27, 32, 32)}M-53-27l32 32m0-32l-32 32`),
  body('light', 'M-8-30l34-5 5 31-34 5z', rect(-40, 15, 26, 21)),
  lines('wood', 'M9-31l5 28M-27 17v17', 4),
  body('dark', rect(-4, 9, 58, 26, 3)),
  lines('pale', `${rect(-1, 12, 52, 20, 2)}M12 12v20M38 12v20`),
  body('red', oval(47, -18, 12)),
  lines('line', oval(47, -18, 8) + oval(47, -18, 4)),
];

export const MEETING_TABLE: Parts = [
  chairs(3, 42),
  body('pale', rect(-62, -29, 124, 58, 22)),
  solid(
    'metal',
    repeat(6, (seat) => rect((Math.floor(seat / 2) - 1) * 33 - 9, seat % 2 ? 11 : -23, 18, 12, 1)),
  ),
  solid(
    'dark',
    repeat(6, (seat) => rect((Math.floor(seat / 2) - 1) * 33 - 10, seat % 2 ? 8 : -11, 20, 3, 1)),
  ),
  solid('red', oval(-52, 2, 3)),
];

export const TAILORS_TABLE: Parts = [
  ...ROUND_RUG,
  body('wood', rect(-46, -25, 92, 50, 3)),
  solid('pale', 'M-28-17l7-3q5 4 10 0l7 3 7 10-6 4-4-5 5 28h-28l5-28-4 5-6-4z'),
  solid('red', rect(10, -19, 9, 38, 3)),
  solid('light', rect(21, -17, 9, 38, 3)),
  lines('line', `M35-12l6 15m0-15l-6 15${oval(34, 6, 2.5)}${oval(42, 6, 2.5)}`, 1.3),
];

export const EASEL: Parts = [
  solid('light', 'M-62-30l54-10 68 8 4 62-58 10-64-8z'),
  wash('red', oval(-46, 20, 6, 4), oval(-36, 26, 2), oval(50, -20, 3)),
  wash('leaf', oval(-48, -16, 4, 3), oval(22, 30, 3)),
  lines('line', 'M-26 38l14-78 14 78', 3),
  body('wood', rect(-37, -30, 50, 52)),
  solid('dark', rect(-33, -26, 42, 44)),
  solid('leaf', 'M-26 18q-2-14 6-17l-5-20 9 7h8l9-7-5 20q8 3 6 17z'),
  wash('lamp', oval(-16, -6, 2.2, 1.4), oval(-8, -6, 2.2, 1.4)),
  body('pale', 'M24 2c0-18 34-18 34 2s-12 20-18 12-16 2-16-14z'),
  wash('red', oval(33, -2, 3), oval(51, 9, 2.5)),
  wash('dark', oval(42, -6, 3), oval(51, 0, 2.5)),
];

export const READING_TABLE: Parts = [
  ...RUG,
  chairs(2, 34),
  body('wood', rect(-48, -22, 96, 44, 3)),
  ...halo(0, 0, 42),
  ...openBook(-27, 4),
  ...openBook(28, -5),
  solid('leaf', rect(-5, -11, 10, 22, 5)),
  solid('red', 'M20 8l15 2-1 9-15-2z'),
];

export const WELL: Parts = [
  lines(
    'line',
    ring(9, 26, (x, y, crack) => d`M${x} ${y}l${x * 0.6 + noise(crack) * 12} ${y * 0.3}l${x * 0.8} ${y * 0.4 - 5}`),
    1.5,
  ),
  ...halo(0, 0, 66, 'pale'),
  body('metal', oval(0, 0, 29)),
  lines(
    'line',
    ring(12, 29, (x, y) => line(x, y, x * 0.6, y * 0.6)),
  ),
  solid('line', oval(0, 0, 19)),
  lines('pale', 'M0 0q4-4 0-6t-8 5 7 10 12-10-9-14', 2),
];

export const RUIN: Parts = [
  body('light', star(ORIGIN, 5, 47, 25)),
  solid('pale', star(ORIGIN, 5, 34, 18)),
  solid('dark', oval(0, 0, 11)),
  wash(
    'dark',
    ring(5, 22, (x, y) => oval(x, y, 2.2)),
    repeat(8, (step) => oval(36 + step * 4.6, 38 - step * 7 + (step % 2) * 7, 2.6, 1.7)),
  ),
  body('red', 'M-68 12l20-9 9 20-20 9z'),
  lines('line', 'M-58 7.5l9 20'),
];

export const CART: Parts = [
  lines(
    'light',
    repeat(26, (straw) => d`M${noise(straw, 1) * 130 - 68} ${noise(straw, 2) * 84 - 42}l7 ${noise(straw) * 8 - 4}`),
  ),
  body('dark', rect(-32, -33, 40, 6, 2), rect(-32, 27, 40, 6, 2)),
  body('wood', rect(24, -18, 42, 4), rect(24, 14, 42, 4), rect(-52, -26, 80, 52, 2)),
  solid('light', star({ x: -12, y: 0 }, 15, 27, 20)),
  solid('leaf', 'M-16 4c10-18 26 0 38-8s4-16-2-12c10-12 20 8 8 18s-26-4-34 8z'),
];

export const SIGIL: Parts = [
  ...halo(0, 0, 58, 'pale'),
  lines('pale', oval(0, 0, 41) + oval(0, 0, 35), 1.4),
  lines(
    'pale',
    ring(7, 35, (x, y, point) => {
      const far = polar(ORIGIN, 35, ((point + 3) * 360) / 7);
      return line(x, y, far.x, far.y);
    }),
  ),
  body(
    'lamp',
    ring(7, 38, (x, y) => oval(x, y, 3.6)),
  ),
  ...openBook(56, 26),
];

export const BELL: Parts = [
  solid('wood', rect(-46, -44, 92, 88)),
  solid('line', rect(-39, -37, 78, 74)),
  solid('wood', oval(0, 0, 33)),
  solid('lamp', oval(0, 0, 28)),
  solid('wood', oval(0, 0, 18)),
  body('dark', rect(-62, -6, 124, 12, 1)),
  solid('metal', rect(-9, -8, 5, 16), rect(4, -8, 5, 16), rect(48, -24, 5, 48, 2)),
];

export const SLAB: Parts = [
  ...halo(-6, 0, 66, 'pale'),
  wash('red', 'M8 20q22-4 24 8t-12 9-12-17z', oval(39, 37, 2.5)),
  body('metal', rect(-58, -23, 104, 46, 7)),
  solid('light', 'M-16 12l7-1 4 22-2 5-5-1-2-4z'),
  body('pale', 'M-52 0c0-12 12-13 18-9 2-9 12-9 24-8l48 4q5 13 0 26l-48 4c-12 1-22 1-24-8-6 4-18 3-18-9z'),
  lines('light', 'M-33-7q3 7 0 14M2 0h32M-22-11l24 2M-22 11l24-2', 1.4),
  body('pale', rect(53, -26, 16, 32, 2)),
  lines('line', 'M57-21v22M61-21v16M65-21v20'),
];
