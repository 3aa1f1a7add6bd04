import { inGroupsOf } from '../../core/lists.js';
import type { Choice } from '../../edition/looks/face.js';
import { d, oval, polar, repeat } from '../outlines.js';
import { dots, type Layers, line, solid, wash } from './layers.js';

/** `back` hangs behind the shoulders, `front` frames the face, and `top` is what a hat would flatten. */
interface Hair {
  readonly back?: Layers;
  readonly front?: Layers;
  readonly top?: Layers;
  /** Stands up behind the head, unless there is a hat. */
  readonly crown?: Layers;
}

/** Close to the skull, from the right temple over to the left sideburn. Each style adds its own hairline. */
const CAP = 'M34-8C40-38 24-55 0-55C-26-55-41-38-36-6L-30-4L-28 3L-25 2';
const CURLS = repeat(14, (curl) => {
  const { x, y } = polar({ x: -1, y: -20 }, 54 + (curl % 2) * 2, -140 + (curl + 1) * 20);
  return d`A11 11 0 0 1 ${x} ${y}`;
});
const ROLLS = [-41, -22, -45, -4, -47, 14, -46, 32, -44, 50, 40, -22, 44, -4, 46, 14, 45, 32, 43, 50];

export const HAIR: Readonly<Record<Choice<'hair'>, Hair>> = {
  short: {
    front: [
      solid('hair', `${CAP}L-25-20Q-18-26-17-33Q6-28 25-35Q32-24 34-8z`),
      line('hairLight', 2, 'M0-47q13-1 22 6'),
    ],
  },
  none: { top: [wash('white', 'M8-44q12 2 17 13q-9-8-17-9z', 0.45)] },
  sides: {
    front: [
      solid(
        'hair',
        'M-26-33Q-36-40-41-31Q-51-29-47-19Q-52-9-41-6L-30-4L-27 2Q-22-16-26-33zM27-33Q36-38 40-30Q48-26 44-18Q46-8 34-7Q33-22 27-33z',
      ),
    ],
    top: [wash('white', 'M4-45q13 1 18 11q-9-6-18-7z', 0.45)],
  },
  parted: {
    front: [solid('hair', `${CAP}L-25-18Q-20-26-17-36Q2-20 29-24L34-8z`)],
    top: [
      solid('hair', 'M-17-36L-21-50Q0-66 26-53Q42-42 36-22Q4-18-17-36z'),
      line('hairDark', 1.4, 'M-17-36l-4-14M-10-40q18 13 40 11M-10-48q20-2 38 10'),
      line('hairLight', 2.4, 'M-4-53q14-3 27 5'),
    ],
  },
  quiff: {
    front: [solid('hairDark', `${CAP}L-25-20L-19-32L26-33Q32-24 34-8z`)],
    top: [
      solid(
        'hair',
        'M-27-34C-38-58-10-68 12-69Q30-69 40-79Q47-66 40-57L48-57Q44-34 22-31Q14-31 11-22Q5-27 6-32Q-12-27-27-34z',
      ),
      line('hairDark', 1.6, 'M-18-37q2-15 26-20M-2-36q8-13 30-16M15-36q14-2 22-12'),
      line('hairLight', 2.6, 'M-12-58q16-7 38-5'),
    ],
  },
  messy: {
    front: [solid('hair', `${CAP}L-24-18L-18-27L-13-20L-6-31L2-22L8-32L17-25L22-33L31-20z`)],
    top: [
      solid(
        'hair',
        'M-36-22L-48-32L-37-37L-43-52L-27-51L-25-66L-11-58L0-72L8-59L24-67L24-54L42-54L35-42L47-33L34-26L20-40H-20z',
      ),
      line('hairLight', 1.8, 'M2-46l1-12M13-44l7-9M-10-45l-7-9'),
    ],
  },
  wild: {
    back: [
      solid(
        'hair',
        'M-30-36Q-48-44-60-34Q-50-32-49-26Q-62-22-64-8Q-56-14-50-11Q-60 2-55 16Q-50 8-44 9Q-46 22-36 30L-24 16H26L36 27Q45 18 42 7Q50 7 54 13Q58-2 48-11Q55-13 61-8Q58-24 46-28Q48-34 56-37Q44-44 30-36z',
      ),
      line('hairDark', 1.4, 'M-38-22q-9 2-14 8M-39-4q-7 5-8 11M38-20q7 2 11 7'),
    ],
    front: [solid('hair', `${CAP}L-25-20Q-22-34-12-36L4-27L18-37Q30-30 34-8z`)],
    top: [
      solid(
        'hair',
        'M-34-34Q-46-48-40-62Q-34-53-26-54Q-26-68-12-73Q-14-64-7-60Q4-74 22-70Q14-66 14-60Q30-66 42-56Q32-54 35-34Q26-32 18-37L4-27L-12-36Q-22-32-34-34z',
      ),
      line('hairLight', 1.6, 'M2-36q-2-14 6-24M14-43q6-9 14-11M-12-43q-7-6-7-15'),
    ],
  },
  'flat-top': {
    front: [
      solid('hairDark', `${CAP}L-25-18L-20-21V-28Q4-33 27-29L34-8z`),
      wash('skin', 'M-36-20L-25-18V2L-28 3L-30-4L-36-6z', 0.35),
    ],
    top: [
      solid(
        'hair',
        'M-35-22Q-42-42-39-59q3-6 8-3q4-5 8-2q4-4 8-1q4-4 8-1q4-3 8 0q4-3 8 1q4-3 8 1q5-2 8 1q6-2 9 5Q38-42 33-24L27-29Q4-33-20-28z',
      ),
      line(
        'hairLight',
        1.5,
        'M-26-52q2-3 5-1M-12-57q3-3 5 0M2-50q3-3 5 0M14-57q3-2 5 1M22-46q3-2 5 1M-14-43q2-3 5-1M10-40q3-2 5 0',
      ),
      line('skin', 1.6, 'M-36-30q6-7 14-8'),
    ],
  },
  afro: {
    crown: [
      solid('hair', `M-36 22${CURLS}z`),
      line('hairLight', 2, 'M14-64q7-3 10 4M30-52q8-1 8 7M42-32q7 1 5 8M-6-67q5-5 10 0M-30-58q3-6 9-4'),
    ],
    front: [solid('hair', `${CAP}Q-26-30 4-32Q30-31 34-8z`)],
    top: [line('colour', 6, 'M-33-19Q-24-41 3-41Q27-40 34-21')],
  },
  bob: {
    back: [solid('hairDark', 'M-40-20L-44 30Q0 42 42 29L38-20z')],
    front: [
      solid(
        'hair',
        'M0-57C-32-57-46-34-46 0Q-48 24-42 34Q-28 36-17 27Q-27 14-26-20Q4-25 29-20Q35 8 28 26Q36 34 44 30Q47 10 43-14C40-42 26-57 0-57z',
      ),
      wash('hairDark', 'M-24-50C-42-40-50 0-42 34L-34 34Q-42-10-24-50z'),
      line('hairLight', 3, 'M-6-45q18-4 31 7'),
      line('hairDark', 1.2, 'M-10-23l1-10M4-24v-10M17-23l-2-9'),
    ],
  },
  waves: {
    back: [
      solid(
        'hair',
        'M-34-36Q-54-28-48-8Q-62 4-52 20Q-62 40-42 48Q-28 54-18 42H22Q34 52 47 44Q60 34 49 18Q57 2 46-10Q50-30 32-38z',
      ),
      wash('hairDark', 'M-34 0Q-42 30-18 42H22Q40 28 34 0z'),
      line('hairDark', 1.6, 'M-48 18q-2 14 8 16M-46-6q-4 10 3 16M45 18q4 12-4 18'),
    ],
    front: [
      solid(
        'hair',
        'M35-4C46-36 32-58 12-56C-10-70-46-54-42-22Q-48-4-36 8Q-40 18-28 22Q-22 10-27-2Q-28-16-14-21Q4-22 15-37Q30-28 35-4z',
      ),
      line('hairDark', 1.6, 'M15-37q2-10-3-18M6-42q-8 10-22 11q-16 4-18 20M24-42q10 8 12 20'),
      line('hairLight', 3, 'M2-53q-14-2-26 11'),
    ],
  },
  bun: {
    crown: [
      solid('gold', 'M-40-78l2-4L30-58l-2 4z'),
      solid('ink', 'M30-58l8 5l-10-1z'),
      solid('hair', oval(-5, -65, 19, 16)),
      line('hairLight', 1.6, 'M-14-66q6-11 18-5M-8-62q6-5 13 0'),
    ],
    front: [
      solid('hair', 'M34-6C42-38 24-56 0-56C-26-56-43-38-36-4L-28-3Q-22-24 6-35Q28-26 34-6z'),
      line('hairDark', 1.4, 'M6-35l-2-18M-2-41q-18 6-28 22M13-41q12 5 18 16'),
    ],
  },
  ponytail: {
    back: [
      solid('hair', 'M-30-34C-50-52-72-34-66-6Q-62 14-72 30Q-44 28-44-4Q-44-16-34-18z'),
      line('hairLight', 1.6, 'M-48-32q-12 8-9 26q2 12-2 22'),
    ],
    front: [solid('hair', `${CAP}Q-26-20-12-26Q8-26 20-36Q32-26 34-8z`), line('hairLight', 2, 'M-16-40q12-9 28-8')],
  },
  braids: {
    front: [
      solid(
        'hair',
        'M35 0C42-38 24-56 0-56C-26-56-43-38-38 4L-27 2Q-26-20-14-23L-10-29L-4-23L6-33L14-24L20-28Q32-20 35 0z',
      ),
      solid(
        'hair',
        `${dots(8, -37, 12, -41, 25, -45, 38, 38, 10, 41, 23, 44, 36)}M-46 46l-11 16l9-2l3 6l4-18zM45 44l10 16l-8-2l-4 6l-3-18z`,
      ),
      line('hairDark', 1.4, 'M-44 16l10 4M-48 29l10 4M45 14l-9 4M48 27l-10 4'),
      line('colour', 4, 'M-51 46l9 3M41 47l9-3'),
    ],
  },
  long: {
    back: [solid('hairDark', 'M-40-20Q-52 40-54 84H50Q48 30 38-20z')],
    front: [
      solid(
        'hair',
        'M0-57C-34-57-46-30-46 4Q-46 50-54 86L-42 80L-36 92L-26 78Q-20 40-25 4Q-24-18 8-35Q28-26 32 0Q34 36 28 70L36 84L41 74L50 80Q44 40 43-4C42-40 28-57 0-57z',
      ),
      line('hairLight', 1.7, 'M0-46Q-32-30-35 4q0 34-4 62M17-45Q36-32 38 4q0 30 1 52'),
    ],
  },
  wig: {
    back: [solid('hairDark', 'M-40-20V54H40V-20z')],
    front: [
      solid('hair', 'M34-12C48-44 28-68 4-60C-22-70-50-46-36-10L-26-10Q-24-32 4-33Q28-32 34-12z'),
      line('hairDark', 1.5, 'M4-34v-24M-6-37q-4-12-14-16M14-37q4-11 12-14M-16-32q-6-8-15-10'),
      ...inGroupsOf(2, ROLLS).map(([x = 0, y = 0]) => solid('hair', oval(x, y, 13, 11))),
      line(
        'hairDark',
        1.6,
        inGroupsOf(2, ROLLS)
          .map(([x = 0, y = 0]) => d`M${x} ${y}a2 2 0 0 1 4-1a5 4.5 0 0 1-10 0`)
          .join(''),
      ),
    ],
  },
};
