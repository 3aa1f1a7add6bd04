import { d, line, noise, oval, polar, rect, repeat, star } from '../outlines.js';
import { body, glow, halo, lines, type Part, solid, wash } from './parts.js';

/** Furniture that stands against a wall. The wall runs along the top, and the origin is the middle of its back. */
export interface Fitting {
  /** How many cells of wall it takes. */
  readonly span: 1 | 2;
  readonly parts: readonly Part[];
}

const narrow = (...parts: Part[]): Fitting => ({ span: 1, parts });
const wide = (...parts: Part[]): Fitting => ({ span: 2, parts });

/** A row of things of three colours, side by side. */
function assorted(count: number, outline: (index: number) => string): Part[] {
  return (['pale', 'red', 'light'] as const).map((tone, third) =>
    solid(
      tone,
      repeat(count, (index) => (Math.floor(noise(index, count) * 3) === third ? outline(index) : '')),
    ),
  );
}

function leaves(x: number, y: number, length: number, turn: number): string {
  return repeat(7, (leaf) => {
    const [left, tip, right] = [-28, 0, 28].map((off) =>
      polar({ x, y }, off === 0 ? length : length * 0.7, turn + (leaf * 360) / 7 + off),
    );
    return left && tip && right
      ? d`M${x} ${y}Q${left.x} ${left.y} ${tip.x} ${tip.y}Q${right.x} ${right.y} ${x} ${y}`
      : '';
  });
}

const WORKTOP = rect(-36, 0, 72, 23, 2);

export const SOFA = wide(
  body('light', rect(-34, 0, 68, 27, 6)),
  solid('pale', rect(-26, 8, 26, 20, 4), rect(0, 8, 26, 20, 4)),
  solid('red', 'M-26 11l8-5 5 8-8 5z'),
);
export const PLANT = narrow(
  body('wood', oval(0, 14, 9)),
  solid('leaf', leaves(0, 14, 17, 0)),
  solid('leaf', leaves(0, 14, 10, 26)),
);
export const BOOKS = wide(
  body('wood', rect(-37, 0, 74, 19, 1)),
  ...assorted(13, (book) => rect(-34 + book * 5.25, 2, 5.25, 10 + noise(book) * 5)),
);
export const DESK = wide(
  body('dark', rect(-9, 17, 18, 15, 6)),
  body('pale', rect(-33, 0, 66, 21, 2)),
  glow('M-12 6h24l12 26h-48z', 'pale'),
  solid('dark', rect(-14, 3, 28, 4, 1), rect(-9, 11, 18, 6, 1)),
  solid('red', oval(23, 12, 3.2)),
  solid('light', 'M-29 6l9-2 3 12-9 2z'),
);
export const HOB = wide(
  body('pale', WORKTOP),
  solid('dark', rect(-31, 3, 36, 17, 2)),
  lines('red', oval(-22, 11.5, 5) + oval(-22, 11.5, 2), 1.5),
  solid('metal', oval(-4, 11.5, 6.5), rect(-5, 18, 2.5, 10, 1)),
  solid('wood', rect(12, 5, 19, 13, 2)),
);
export const SINK = wide(
  body('pale', WORKTOP),
  solid('metal', rect(-28, 5, 26, 14, 4)),
  lines('line', `M-15 2v8${repeat(5, (rib) => line(4 + rib * 3, 6, 4 + rib * 3, 18))}`),
  solid('light', oval(27, 11, 5.5)),
);
export const CABINET = narrow(
  body('metal', rect(-14, 0, 28, 22, 2)),
  lines('line', 'M-14 18h28M-4 20h8'),
  solid('pale', 'M-7 4l11-1 1 10-11 1z'),
);
export const CRATE = narrow(
  body('wood', rect(-14, 1, 28, 26)),
  lines('line', `${rect(-10, 5, 20, 18)}M-10 5l20 18m0-18l-20 18`),
);
export const RAIL = wide(
  body('dark', rect(-36, 6, 3, 16), rect(33, 6, 3, 16)),
  ...assorted(10, (coat) => oval(-28 + coat * 6.2, 14, 3.1, 10 + noise(coat) * 3)),
  lines('line', 'M-35 14h70', 1.6),
);
export const STUDIO_LIGHT = narrow(
  glow('M-7 22h14l30 84q-37 18-74 0z'),
  glow('M-5 22h10l13 62q-18 8-36 0z'),
  lines('line', 'M0 12l-13-9M0 12l13-9', 2),
  body('dark', rect(-7, 4, 14, 16, 4), 'M-7 19h14l5 8h-24z'),
  wash('lamp', rect(-8, 24, 16, 3, 1.5)),
);
export const FOAM = wide(
  body('dark', `M-39 0h78v5${repeat(8, () => 'l-4.875 11l-4.875-11')}z`),
  wash(
    'mid',
    repeat(8, (wedge) => d`M${-38 + wedge * 9.75} 5h3.9v9z`),
  ),
);
export const SPEAKER = narrow(
  body('dark', rect(-12, 1, 24, 24, 3)),
  solid('light', oval(0, 13, 8.5)),
  solid('dark', oval(0, 13, 3)),
);
export const REELS = wide(
  body('dark', WORKTOP),
  solid(
    'pale',
    repeat(3, (reel) => oval(-22 + reel * 22, 11.5, 9)),
  ),
  solid(
    'dark',
    repeat(15, (hole) => {
      const { x, y } = polar({ x: -22 + (hole % 3) * 22, y: 11.5 }, 5.2, hole * 72);
      return oval(x, y, 1.6);
    }),
  ),
);
export const VANITY = wide(
  glow(oval(0, 8, 46, 30)),
  body('red', oval(0, 24, 8)),
  body('pale', rect(-31, 0, 62, 19, 3)),
  solid(
    'lamp',
    repeat(7, (bulb) => oval(-25.5 + bulb * 8.5, 4, 2.8)),
  ),
  solid('red', oval(-18, 13, 2.4), rect(12, 11, 10, 4, 1)),
);
export const BARREL = narrow(body('wood', oval(0, 14, 13)), lines('line', `${oval(0, 14, 10)}M-4 5v18M4 5v18`));
export const HAY = wide(
  body('light', rect(-34, 1, 33, 21, 4), rect(1, 3, 33, 21, 4)),
  lines(
    'mid',
    repeat(16, (straw) => d`M${-31 + (straw % 2) * 35 + noise(straw) * 16} ${5 + straw}h10`),
  ),
  lines('line', 'M-25 1v21M-10 1v21M10 3v21M25 3v21'),
);
export const BED = wide(
  body('wood', rect(-35, 0, 70, 31, 2)),
  solid('pale', rect(-32, 2, 64, 27, 3), rect(-30, 6, 13, 19, 4)),
  solid('red', rect(-11, 1, 44, 29, 2)),
  lines('pale', 'M-6 2v27M27 2v27'),
);
export const CANDLES = narrow(
  ...halo(0, 13, 36),
  body('pale', oval(-6, 9, 4.5), oval(6, 11, 3.8), oval(-1, 19, 3.4)),
  wash('red', oval(-6, 9, 1.5), oval(6, 11, 1.4), oval(-1, 19, 1.3)),
);
export const JARS = wide(
  body('wood', WORKTOP),
  glow(oval(0, 12, 44, 24), 'pale'),
  ...assorted(5, (jar) => oval(-27 + jar * 13.5, 9 + (jar % 2) * 5, 4 + noise(jar, 3) * 2.4)),
  lines(
    'line',
    repeat(5, (jar) => oval(-27 + jar * 13.5, 9 + (jar % 2) * 5, 1.8)),
  ),
);
export const CANVASES = wide(
  body('wood', 'M-34 2l32-1 1 23-32 1z', 'M4 1l29 3-2 22-29-3z'),
  solid('pale', 'M-30.5 5l25.5-.8.8 17-25.5.8z'),
  solid('dark', 'M7 4.5l22.5 2.3-1.5 15.7-22.5-2.3z'),
  solid('leaf', 'M-25 21q0-13 7-13t7 13z'),
  wash('lamp', oval(13.5, 12, 2, 1.3), oval(21, 13, 2, 1.3)),
);
export const DEAD_TREE = narrow(
  glow(oval(2, 19, 22), 'line'),
  lines('line', 'M0 16l-9-7-9 1m9-1l-1-8M0 16l10-6 3-8m-3 8l9 3M0 16l6 11 9 4m-9-4l-1 10M0 16l-10 8-2 9m2-9l-9-1', 2.4),
  solid('dark', star({ x: 0, y: 16 }, 5, 8, 4.5)),
);
export const ROCKS = narrow(
  body('metal', 'M-16 10l6-8 12 1 4 10-6 9-12-1z', 'M7 20l6-4 5 5-3 7-7-1z'),
  wash('light', 'M-13 10l4-5 9 1-5 6z'),
);
export const CRAGS = wide(
  body('light', 'M-39 0l3 17 15 15 13-10 12 5 17 9 15-17 3-19z'),
  solid('pale', 'M-39 0l3 17 17-6 11 11 3-22z', 'M4 27l-9-27h22l2 13z'),
  lines('line', 'M-19 11l-2 21M19 13l2 23M19 13l17 6'),
);
export const PEW = wide(
  body('wood', rect(-34, 2, 68, 16, 1)),
  solid('dark', rect(-34, 1, 68, 4), rect(-36, 0, 4, 20, 2), rect(32, 0, 4, 20, 2)),
  solid('red', rect(-20, 8, 9, 7)),
);
export const WINDOW = narrow(
  glow('M-13 0h26l20 66h-44z', 'pale'),
  glow('M-12 4h11l5 28h-13zM1 4h11l8 28h-14zM-9 35h13l5 28h-17zM7 35h14l9 28h-19z', 'pale'),
  solid('pale', rect(-15, -2, 30, 6)),
);
