import type { Choice } from '../../edition/looks/face.js';
import { oval } from '../outlines.js';
import { dots, type Layers, line, mark, solid, wash } from './layers.js';

/** The same relative outline at each eye. */
const both = (outline: string): string => `M-9-4${outline}M20-4${outline}`;
const pupils = (radius: number, x: number, y: number): Layers => [
  mark('ink', dots(radius, x - 9, y - 4, x + 20, y - 4)),
  wash('white', dots(radius * 0.3, x - 7.9, y - 5.1, x + 21.1, y - 5.1)),
];
const round = (rx: number, ry: number): string => oval(-9, -4, rx, ry) + oval(20, -4, rx - 0.5, ry);

const OPEN = [
  mark('white', both('m-8 1q8-11 16 0q-8 8-16 0z')),
  ...pupils(3.8, 0, 0.3),
  line('ink', 2, both('m-8 1q8-11 16 0')),
];
const LIDDED = [
  wash('shade', both('m-8-1q8-10 16 0z')),
  mark('white', both('m-8-1h16q-2 6.5-8 6.5t-8-6.5z')),
  mark('ink', both('m-6.5-1a4 4.8 0 0 0 8 0z')),
  line('ink', 2.2, both('m-8.5-1h17')),
];
const ROUND = [mark('white', round(7.5, 8)), line('ink', 1.4, round(7.5, 8))];

/** An expression includes the brows, and the tilt of the head in degrees. */
export const EYES: Readonly<Record<Choice<'eyes'>, { readonly tilt: number; readonly layers: Layers }>> = {
  calm: { tilt: 2, layers: [...OPEN, line('brow', 3, 'M-18-14q8-6 16-2M13-16q8-4 15 1')] },
  sly: { tilt: -4, layers: [...LIDDED, line('brow', 3.2, 'M-18-14q8-1 17 3M13-16q7-9 15-2')] },
  wide: { tilt: 6, layers: [...ROUND, ...pupils(4, 0.5, 0), line('brow', 2.8, 'M-18-17q7-7 15-3M14-20q7-4 14 3')] },
  stern: {
    tilt: -2,
    layers: [
      mark('white', both('m-8-2h16q-2 7-8 7t-8-7z')),
      ...pupils(3.4, 0, 0.6),
      line('ink', 2, 'M-17-8l16 3M12-5l16-3'),
      mark('brow', 'M-20-14l3-5L2-12l-1 5zM10-12L28-20l3 5L11-7z'),
    ],
  },
  worried: {
    tilt: -6,
    layers: [...ROUND, ...pupils(3.3, -2.5, 0.5), line('brow', 3.2, 'M-19-14q10-1 16-8M13-22q6 7 16 8')],
  },
  wink: {
    tilt: 5,
    layers: [
      mark('white', 'M12-3q8-12 16 0q-8 8-16 0z'),
      mark('ink', dots(3.8, 20, -4)),
      wash('white', dots(1.1, 21, -5)),
      line('ink', 2.3, 'M12-3q8-12 16 0M-17-2q8-6 15 0M-17-2l-3 2'),
      line('brow', 3.8, 'M-18-12q8-3 16 1M13-17q8-7 15-1'),
    ],
  },
  lashes: {
    tilt: -7,
    layers: [
      wash('colour', both('m-9 0q8-15 17-1z'), 0.6),
      ...OPEN.slice(0, 3),
      mark('ink', 'M-1-3Q-9-14-17-6L-22-9Q-20-2-16-2Q-9-9-1-3zM12-3Q20-14 27-7L32-10Q31-3 27-2Q20-9 12-3z'),
      line('brow', 1.8, 'M-19-16q8-8 17-2M13-18q9-7 16 1'),
    ],
  },
  upward: {
    tilt: -8,
    layers: [
      mark('white', round(7.5, 6)),
      ...pupils(3.6, 2, -2),
      line('ink', 2, both('m-8 0q7-11 15-2')),
      line('brow', 3.2, 'M-18-16q8-4 15-1M13-20q8-5 15 0'),
    ],
  },
  wild: {
    tilt: 7,
    layers: [
      wash('crease', oval(20, -3, 12, 13), 0.45),
      mark('white', `${oval(20, -4, 9, 10)}M-17-3q8-6 15 0q-8 4-15 0z`),
      mark('ink', dots(2.2, 19, -4, -8, -3.5)),
      line('ink', 1.8, `${oval(20, -4, 9, 10)}M-18-4q8-5 17 2`),
      solid('hair', 'M-24-16L-12-16L2-10L0-6L-20-10zM10-17Q18-28 35-22L29-20L32-16Q20-20 10-17z'),
    ],
  },
  bulging: {
    tilt: 0,
    layers: [
      wash('shade', oval(-10, -2, 12, 12) + oval(21, -2, 11, 12)),
      mark('white', round(9.5, 9.5)),
      line('ink', 1.5, round(9.5, 9.5)),
      mark('gold', dots(4.8, -9, -4, 20, -4)),
      mark('ink', dots(2.6, -9, -4, 20, -4)),
      line('brow', 2, 'M-20-16q9-7 18-2M13-18q9-5 17 2'),
    ],
  },
  glowing: {
    tilt: 0,
    layers: [
      wash('ink', oval(-9, -4, 12, 8) + oval(20, -4, 11, 8), 0.55),
      mark('glow', 'M-18-7Q-6-10-1-2Q-12 3-18-7zM29-7Q17-10 12-2Q23 3 29-7z'),
      line('brow', 3, 'M-19-15l18 5M12-10l17-5'),
    ],
  },
};

const CATS_EYES = 'M-25-14Q-6-14 2-8Q2 7-10 6Q-21 5-25-14zM37-15Q17-14 10-8Q10 7 21 6Q33 5 37-15z';
const SQUARES = 'M-21-13h23v14q0 5-5 5h-13q-5 0-5-5zM10-13h23v14q0 5-5 5h-13q-5 0-5-5z';
const BRIDGE = 'M3-6q2.5-3 5 0M-21-5l-12-2';

export const GLASSES: Readonly<Record<Choice<'glasses'>, Layers>> = {
  none: [],
  round: [wash('white', dots(12, -9, -4, 20.5, -4), 0.2), line('ink', 2.2, dots(12, -9, -4, 20.5, -4) + BRIDGE)],
  square: [wash('white', SQUARES, 0.2), line('ink', 3.2, `${SQUARES}M2-8h8M-21-9l-12 1`)],
  dark: [
    mark('ink', CATS_EYES),
    line('colour', 2.6, `${CATS_EYES}M2-8h8M-23-10l-10 2`),
    line('steel', 2, 'M-14 0l6-7M17 0l6-7'),
  ],
  blank: [
    mark('glass', dots(12, -9, -4, 20.5, -4)),
    line('white', 3.4, 'M-14 1l10-11M15 1l10-11'),
    line('ink', 2.6, dots(12, -9, -4, 20.5, -4) + BRIDGE),
  ],
  monocle: [
    wash('white', dots(11, 20, -4), 0.3),
    line('gold', 2.6, dots(11, 20, -4)),
    line('gold', 1.2, 'M30 2q10 26 0 52'),
  ],
};

export const MOUTHS: Readonly<Record<Choice<'mouth'>, Layers>> = {
  smile: [wash('shade', 'M0 35q7 5 13 0z'), line('ink', 2, 'M-6 26q12 11 24-1')],
  smirk: [wash('shade', 'M1 34q7 4 12-2z'), line('ink', 2, 'M-4 29q13 3 22-5M17 22l3 3')],
  grin: [
    mark('ink', 'M-10 23Q6 27 22 22Q20 39 6 39Q-7 39-10 23z'),
    mark('white', 'M-8 24.5Q6 28 20 23.5L18 30Q6 34-5 31z'),
    mark('red', 'M0 37q6-5 12-1q-5 3-12 1z'),
  ],
  shout: [
    mark('ink', 'M-5 24Q7 20 19 23Q20 42 7 42Q-4 42-5 24z'),
    mark('white', 'M-3 24.5Q7 22 17 24v3.5H-2z'),
    mark('red', 'M0 38q7-8 14-1q-6 7-14 1z'),
  ],
  flat: [wash('shade', 'M0 33q7 5 13 0z'), line('ink', 2, 'M-3 29q9-2 19 0')],
  frown: [wash('shade', 'M-12 35Q6 25 24 34Q6 39-12 35z'), line('ink', 2.3, 'M-15 34Q6 19 27 33')],
  nervous: [
    mark('white', 'M-6 27Q6 23 17 26Q20 33 15 33Q5 31-4 35Q-9 33-6 27z'),
    line('ink', 1.5, 'M-6 27Q6 23 17 26Q20 33 15 33Q5 31-4 35Q-9 33-6 27zM0 26v7M6 25v7M12 25v7'),
  ],
  lipstick: [
    mark('red', 'M-6 27Q0 24 3 22L7 24L10 22Q14 24 19 25Q14 35 7 35Q-1 35-6 27z'),
    line('ink', 1.2, 'M-6 27Q7 31 19 25'),
    wash('white', oval(9, 32, 2.6, 0.9), 0.6),
  ],
  pursed: [mark('red', 'M-1 28L4 23.5L7 25L10 23.5L14 28Q7 37-1 28z'), line('ink', 1.2, 'M-2 28.5q8-1.5 17 0')],
  fangs: [
    mark('ink', 'M-13 21Q6 31 25 19Q21 38 6 38Q-8 38-13 21z'),
    mark('white', 'M-11 23Q6 32 23 21.5L19 33L16 28.5L12 32L9 30.5L5 33L1 30.5L-2 31L-5 35L-7 28z'),
  ],
  cackle: [
    mark('ink', 'M-9 24Q4 31 22 24Q17 39 5 38Q-5 37-9 24z'),
    mark('linen', 'M-2 27l5 1l-1 5l-4-1zM9 33h4v4l-4 1z'),
    line('crease', 1.3, 'M-12 25l4-4'),
  ],
};
