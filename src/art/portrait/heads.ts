import type { Choice } from '../../edition/looks/face.js';
import { oval } from '../outlines.js';
import { dots, type Layers, line, mark, solid, wash } from './layers.js';

interface Head {
  /** From the right temple, round the chin, to the left. */
  readonly jaw: string;
  /** The shadow's edge from the left cheek to the chin, and back along the jaw. */
  readonly shade: string;
  /** Half the neck's width. */
  readonly neck: number;
  /** The scale of the shoulders. */
  readonly build: number;
  /** How much lower than usual the mouth lies. */
  readonly drop: number;
  readonly marks?: Layers;
}

export const HEADS: Readonly<Record<Choice<'head'>, Head>> = {
  oval: {
    jaw: 'C35 22 24 47 6 47C-14 47-33 28-34-6',
    shade: 'C-24 22-14 40 6 47C-14 47-33 28-34-6',
    neck: 13,
    build: 0.95,
    drop: 0,
  },
  round: {
    jaw: 'C47 22 38 52 4 52C-32 52-45 22-34-6',
    shade: 'C-30 24-22 46 4 52C-32 52-45 22-34-6',
    neck: 23,
    build: 1.16,
    drop: 1,
    marks: [line('crease', 1.4, 'M-6 43q12 5 24-1')],
  },
  square: {
    jaw: 'L36 30Q35 38 22 49Q19 52 6 52Q-8 52-12 49Q-33 38-34 30L-34-6',
    shade: 'L-21 26L-8 51L-12 49Q-33 38-34 30L-34-6',
    neck: 21,
    build: 1.12,
    drop: 2,
    marks: [line('crease', 1.5, 'M7 45v4')],
  },
  long: {
    jaw: 'C32 26 27 57 6 57C-15 57-30 32-34-6',
    shade: 'C-21 26-12 50 6 57C-15 57-30 32-34-6',
    neck: 11,
    build: 0.9,
    drop: 5,
  },
  heart: {
    jaw: 'C36 18 20 40 7 46C-8 44-33 24-34-6',
    shade: 'C-24 18-10 36 7 46C-8 44-33 24-34-6',
    neck: 10,
    build: 0.86,
    drop: -1,
  },
  gaunt: {
    jaw: 'L35 8Q26 22 25 34Q20 56 8 56Q-6 56-18 38Q-22 24-32 14L-34-6',
    shade: 'L-22 8L-9 20Q-14 36 8 56Q-6 56-18 38Q-22 24-32 14L-34-6',
    neck: 10,
    build: 0.88,
    drop: 3,
    marks: [wash('shade', 'M34 10L22 19L25 33Q27 20 34 10z')],
  },
};

export function skull({ jaw, shade, marks = [] }: Head): Layers {
  return [
    solid('skin', oval(33, 3, 5, 8)),
    solid('skin', `M-34-6C-36-36-20-50 0-50C20-50 34-36 33-8${jaw}z`),
    wash('shade', `M-34-6C-36-36-20-50 0-50C-16-44-25-28-23-6${shade}z`),
    ...marks,
    solid('shade', 'M-30-3C-34-12-44-8-42 2C-41 10-36 16-30 13z'),
    line('crease', 1.4, 'M-34 0q-5-3-4 3q1 3 4 5'),
  ];
}

export const AGES: Readonly<Record<Choice<'age'>, Layers>> = {
  adult: [line('shade', 1.5, 'M-14 4q5 2 9 0M16 4q4 2 9 0')],
  young: [wash('flush', oval(-13, 14, 7.5, 5) + oval(25, 13, 5.5, 4.5), 0.45)],
  old: [
    line(
      'crease',
      1.2,
      'M-15 4q6 4 11 0M15 4q6 4 11 0M-4 16q-7 6-7 15M19 16q6 5 5 13M-10-25q15-4 30 0M-6-30q11-3 22 0M-19-3l-4-2M-19 0l-4 2',
    ),
  ],
};

export const NOSES: Readonly<Record<Choice<'nose'>, Layers>> = {
  straight: [wash('shade', 'M4-8L5 10L0 15Q6 20 15 15L7 14z'), line('crease', 1.7, 'M8-4L15 13Q13 17 6 17')],
  button: [wash('shade', 'M1 13Q7 20 14 13Q7 15 4 7z'), line('crease', 1.7, 'M10 7Q17 14 7 16')],
  broad: [
    wash('shade', 'M3-4L1 8Q-6 12-2 17Q7 22 17 17Q7 17 5 11z'),
    line('crease', 1.7, 'M-1 9Q-6 15 0 17M3 17q5 3 9 0M15 8Q21 14 15 17'),
  ],
  hooked: [
    wash('shade', 'M3-8L3 9Q-4 14 1 18L14 24L14 10z'),
    mark('skin', 'M6-8Q22 0 20 21Q12 17 6 16z'),
    line('crease', 1.8, 'M8-7Q23 2 20 21Q13 16 4 17Q-1 15 2 11'),
  ],
  bulb: [
    wash('shade', `M3-6L3 8L9 8z${oval(7, 14, 10, 7.5)}`),
    wash('flush', oval(9, 12, 8.5, 7)),
    line('crease', 1.6, 'M11 4C21 8 20 19 8 19Q0 19-2 15'),
    wash('white', oval(12, 9.5, 2.2, 1.6), 0.6),
  ],
  flat: [line('crease', 2, 'M2 11l2 3M11 11l-2 3')],
};

export const DETAILS: Readonly<Record<Choice<'detail'>, Layers>> = {
  none: [],
  freckles: [mark('crease', dots(1, -17, 10, -12, 8, -8, 12, -13, 14, -4, 8, 20, 9, 25, 8, 23, 13, 28, 12))],
  blush: [wash('flush', oval(-13, 14, 8, 5.5) + oval(25, 13, 5.5, 5), 0.8)],
  mole: [mark('ink', dots(1.6, 23, 17))],
  plaster: [
    mark('linen', 'M-24 13l17-6l2.5 7l-17 6z'),
    mark('white', 'M-21 6l6-3l8 17l-6 3z'),
    line('crease', 0.8, 'M-21 6l6-3l8 17l-6 3z'),
  ],
  scar: [line('red', 1.5, 'M22-27l-2 9M21 5l3 14M19 9l6-1M20 14l6-1')],
  hoops: [line('gold', 2.8, `${oval(-36, 22, 8, 10)}M35 12a6 9 0 1 1-3 16`)],
  shadows: [wash('crease', oval(-9, -2, 11, 9.5) + oval(20, -2, 10, 9.5), 0.5)],
};

const MOUSTACHE = 'M7 18C-2 14-12 20-13 28Q-3 27 7 23Q16 27 25 27C24 19 15 14 7 18z';

/** `under` lies beneath the mouth, and `over` on top of it. */
export const BEARDS: Readonly<Record<Choice<'beard'>, { readonly under?: Layers; readonly over?: Layers }>> = {
  none: {},
  stubble: {
    under: [wash('hairDark', 'M-29 12Q-18 24-6 20Q7 15 19 20Q27 21 31 12C30 32 20 46 6 46C-10 46-26 34-29 12z', 0.26)],
  },
  pencil: { over: [mark('brow', 'M5 19Q-4 19-9 25Q-1 22 5 22zM9 19Q17 19 22 24Q15 22 9 22z')] },
  handlebar: {
    over: [
      solid(
        'hair',
        'M7 18C-2 13-8 24-16 21Q-20 19-19 13C-28 22-18 34 7 24C30 34 39 21 31 12Q32 19 28 21C21 24 16 13 7 18z',
      ),
    ],
  },
  walrus: {
    over: [
      solid(
        'hair',
        'M7 16C-8 12-19 24-19 38Q-13 36-10 31L-6 33L-2 29L3 31L7 27L11 31L15 29L19 32L22 30Q25 35 30 36C30 22 21 12 7 16z',
      ),
      line('hairDark', 1.2, 'M-2 20q-6 4-8 10M4 21l-4 7M12 21l3 7M17 20q4 4 5 9'),
    ],
  },
  goatee: {
    under: [
      solid('hair', 'M-4 38Q7 34 17 38Q18 52 9 64Q-3 54-4 38z'),
      wash('hairDark', 'M-4 38L1 37Q1 52 9 64Q-3 54-4 38z'),
    ],
    over: [solid('hair', MOUSTACHE)],
  },
  chinstrap: {
    under: [
      solid(
        'hair',
        'M-35 6Q-31 38 5 42Q35 38 36 6L44 20L41 25L44 35L37 39L36 49L27 50L22 59L13 57L5 64L-4 57L-14 59L-19 51L-30 50L-31 41L-40 37L-38 27L-42 21z',
      ),
      line('hairDark', 1.3, 'M-32 30l-2 5M-22 42l-3 5M-7 48l-2 5M6 49v7M19 46l2 6M31 37l3 5'),
    ],
  },
  full: {
    under: [
      solid('hair', 'M-34-4L-28-2Q-26 18-12 20Q7 12 23 19Q32 14 33-3C48 26 36 63 6 63C-28 63-46 28-34-4z'),
      wash('hairDark', 'M-34-4C-34 30-22 56 6 63C-28 63-46 28-34-4z'),
      mark('skin', oval(7, 30, 13, 7)),
      line('hairLight', 1.3, 'M8 46v7M18 44l2 6M28 35l3 5M-3 46l-2 6'),
    ],
    over: [mark('hair', MOUSTACHE)],
  },
  long: {
    under: [
      solid(
        'hair',
        'M-32 8Q-22 26-10 22Q7 14 22 21Q30 18 33 8Q37 36 28 54L30 64L22 66Q22 84 8 102L6 86L-2 94L-6 74L-14 78Q-30 46-32 8z',
      ),
      wash('hairDark', 'M-32 8Q-22 46-6 74L-14 78Q-30 46-32 8z'),
      line('hairDark', 1.2, 'M-6 44q-1 14 5 30M6 46q4 16 2 32M18 42q3 12-1 24M27 30q1 8-2 16'),
    ],
    over: [solid('hair', MOUSTACHE)],
  },
};
