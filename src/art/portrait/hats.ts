import type { Choice } from '../../edition/looks/face.js';
import { oval, star } from '../outlines.js';
import { dots, type Layers, line, mark, solid, wash } from './layers.js';

interface Hat {
  /** How much of the hair it hides. */
  readonly hides?: 'top' | 'all';
  readonly back?: Layers;
  readonly front: Layers;
}

const BRIM_SHADOW = wash('ink', 'M-33-28H33V-19Q0-24-33-12z', 0.2);

export const HATS: Readonly<Record<Choice<'hat'>, Hat>> = {
  none: { front: [] },
  beret: {
    hides: 'top',
    front: [
      solid('coal', 'M-35-24C-62-26-60-52-26-61L-6-64L-6-72L0-72L0-65C26-67 46-54 40-42L33-33Q0-38-35-24z'),
      line('steel', 1.6, 'M4-58q18-1 28 9'),
      line('ink', 3, 'M-35-25Q0-39 33-34'),
    ],
  },
  beanie: {
    hides: 'top',
    front: [
      solid('colour', `M-36-36C-38-78 34-80 35-38z`),
      wash('colourDark', 'M-36-36Q-36-62-12-68Q-24-56-23-38z'),
      solid('colourDark', 'M-39-39Q0-52 38-41L38-26Q0-36-39-21z'),
      line('colour', 1.6, 'M-30-38v10M-20-41v10M-10-42v9M0-43v9M10-43v9M20-42v9M30-40v9'),
    ],
  },
  'flat-cap': {
    hides: 'top',
    front: [
      BRIM_SHADOW,
      solid('coal', 'M-14-29Q20-42 54-27Q50-20 36-22Q10-28-14-25z'),
      solid('cloth', 'M-38-18C-56-44-32-62 0-61Q36-60 50-38Q48-32 36-33Q-6-36-38-18z'),
      wash('clothDark', 'M-38-18Q-52-38-36-52Q-38-36-22-26z'),
      line('clothDark', 1.3, 'M-2-60q-16 10-18 28M2-60q8 10 8 24M6-60q22 8 28 24'),
      solid('coal', oval(0, -61, 5, 2.5)),
    ],
  },
  cap: {
    hides: 'top',
    front: [
      BRIM_SHADOW,
      solid('colour', 'M-38-20C-44-72 36-74 36-30z'),
      wash('colourDark', 'M-38-20Q-40-52-14-59Q-24-44-20-24z'),
      mark('white', 'M-4-33Q-6-52 6-56Q26-54 30-34z'),
      mark('gold', star({ x: 11, y: -44 }, 5, 8, 3.4)),
      solid('clothDark', 'M-18-26Q22-46 64-27Q62-19 48-21Q16-31-18-23z'),
    ],
  },
  bucket: {
    hides: 'top',
    front: [
      BRIM_SHADOW,
      solid('linen', 'M-35-34L-29-62Q0-70 27-62L34-36L52-20Q0-36-52-13z'),
      wash('ink', 'M-35-34L-29-62L-18-65L-22-36L-32-20L-52-13z', 0.14),
      mark('cloth', 'M-35-33L-33-43Q0-50 32-44L34-35Q0-42-35-33z'),
    ],
  },
  headphones: {
    front: [
      solid('white', 'M-46-8C-54-79 50-81 44-10H35C38-64-42-62-36-8z'),
      solid('coal', oval(38, 1, 8, 18) + oval(-37, 2, 15, 21)),
      solid('white', oval(44, 1, 6, 14) + oval(-43, 2, 13, 17)),
      mark('colour', oval(-45, 2, 6, 9)),
      line('ink', 1.8, 'M-40 21q-8 14 0 24t-4 24'),
    ],
  },
  cloche: {
    hides: 'top',
    front: [
      solid('white', 'M-42-14C-50-78 42-82 40-24L48-14Q40-20 26-21Q-20-22-52 2z'),
      wash('ink', 'M-42-14Q-46-54-16-63Q-32-44-28-12L-52 2z', 0.2),
      mark('colour', 'M-43-25Q0-46 39-35L40-25Q0-35-42-14z'),
      solid('colour', 'M-32-30Q-62-44-56-76Q-34-62-32-30z'),
      line('ink', 1, 'M-32-30q-14-18-21-38'),
      solid('gold', dots(6, -32, -25)),
    ],
  },
  slouch: {
    hides: 'top',
    front: [
      BRIM_SHADOW,
      solid(
        'wood',
        'M-32-38L-28-68Q-12-76-2-68Q14-78 25-69L32-40Q54-44 70-32L62-29L64-23Q30-32 0-28Q-36-24-58-6L-60-14L-70-14Q-58-32-32-38z',
      ),
      wash('ink', 'M-32-38L-28-68L-16-72L-19-40L-42-17L-58-6L-60-14L-70-14Q-58-32-32-38z', 0.25),
      mark('colour', 'M-32-37L-31-47Q0-54 30-49L32-40Q0-45-32-37z'),
      line('ink', 1, 'M8-66h11v10h-11zM6-62h4M17-60h4M44-38l5 7M-44-28l-3 8'),
    ],
  },
  captain: {
    hides: 'top',
    front: [
      BRIM_SHADOW,
      solid('white', 'M-36-38L-50-54Q-4-80 48-60L35-40z'),
      wash('linen', 'M-36-38L-50-54L-34-61L-24-40z'),
      solid('coal', 'M-37-42Q0-50 36-44V-30L-37-24z'),
      solid('ink', 'M-28-27Q8-38 38-31L46-21Q10-14-28-27z'),
      line('gold', 2, 'M-34-31Q4-40 35-34M8-62v14M1-53q7 10 14 0M4-59h8'),
      line('steel', 1.4, 'M12-25q12 0 22-2'),
    ],
  },
  pointed: {
    hides: 'top',
    front: [
      BRIM_SHADOW,
      solid(
        'coal',
        'M-32-38Q-24-60-20-70L-44-66L-58-54Q-52-80-16-88Q4-88 12-76L31-42Q56-46 72-35Q40-24 0-26Q-40-20-70-14Q-58-32-32-38z',
      ),
      mark('colour', 'M-32-37L-27-50Q0-55 24-54L31-42Q0-43-32-37z'),
      line('gold', 2.2, 'M2-54h12v12h-12z'),
      line('steel', 1.3, 'M0-80q6 4 13 18M38-39q12-2 22 2'),
    ],
  },
  mirror: {
    front: [
      line('coal', 5, 'M-36-22Q0-40 35-28'),
      solid('steel', dots(15, -10, -40)),
      mark('white', dots(11, -10, -40)),
      wash('glass', 'M-21-40a11 11 0 0 0 19 8q-14 0-13-17z'),
      mark('ink', dots(2.8, -10, -40)),
    ],
  },
  hood: {
    hides: 'all',
    back: [solid('ink', 'M0-66Q-54-40-48 50H48Q52-40 0-66z')],
    front: [
      wash('ink', 'M-34-44H34V-12Q4-30-34-4z', 0.5),
      solid(
        'cloth',
        'M-4-80C-40-62-62-10-56 40Q-50 66 4 76Q-32 52-34 16Q-32-24 5-42Q36-24 38 14Q36 52 4 76Q52 66 55 38C58-10 34-60-4-80z',
      ),
      wash('clothDark', 'M-4-80C-40-62-62-10-56 40Q-50 66 4 76Q-46 54-45 14Q-42-40-4-80z'),
      line('gold', 2.2, 'M4 74Q-34 52-36 16Q-34-25 5-44Q38-25 40 14Q38 52 4 74'),
    ],
  },
  headscarf: {
    hides: 'all',
    back: [solid('colourDark', 'M-40-10V58H40V-10z')],
    front: [
      solid(
        'colour',
        'M0-59C-36-59-48-30-46 6Q-46 40-52 62Q-10 96 46 62Q42 40 44 4C46-34 32-59 0-59zM4-35Q30-32 33 0Q32 42 6 50Q-26 42-28 0Q-24-32 4-35z',
      ),
      line('colourDark', 2, 'M-37 10Q-34 54 10 62M-40 54Q-6 82 36 56M-34-18Q-20-48 12-47'),
    ],
  },
  turban: {
    hides: 'all',
    front: [
      solid('colour', 'M-36 2C-56-34-36-66 6-74C40-64 50-34 35-2Q30-24 6-35Q-24-24-36 2z'),
      mark('white', 'M-3-31L6-36L14-31L6-27z'),
      line(
        'colourDark',
        2,
        'M6-35Q22-46 30-58M-40-16Q-20-42 20-66M-42-32Q-22-54 8-70M14-41Q32-34 40-20M22-49Q36-44 41-34',
      ),
    ],
  },
};
