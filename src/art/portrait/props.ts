import type { Choice } from '../../edition/looks/face.js';
import { oval, rect, repeat } from '../outlines.js';
import { dots, type Layers, line, mark, solid, wash } from './layers.js';

/** A fist at the origin, on a sleeve that rises from below. */
export const HAND: Layers = [
  solid('clothDark', 'M-9 16L13 12L30 80H-4z'),
  solid('skin', 'M-8-9Q4-13 11-7Q16 4 11 15L-6 18Q-13 12-11 7Q-15 3-11-1Q-14-7-8-9z'),
  line('crease', 1.2, 'M-11-1h11M-11 7h11'),
  line('crease', 1.2, 'M-2-8q7-1 8 6q0 4 3 6'),
  wash('shade', 'M-11 11L12 8L11 15L-6 18z'),
  solid('linen', 'M-10 16L13 12L15 19L-9 23z'),
];

const stick = (top: number): string => rect(-2.5, top, 5, 14 - top, 2);

/** Each stands upright in the fist. */
export const PROPS: Readonly<Record<Choice<'prop'>, Layers>> = {
  none: [],
  lens: [
    solid('coal', dots(21, 0, -27)),
    line('steel', 1.6, dots(17, 0, -27)),
    mark('colour', dots(13.5, 0, -27)),
    mark('ink', 'M-2.5-31.5h5l2.5 4.5l-2.5 4.5h-5l-2.5-4.5z'),
    line('ink', 1.3, 'M-2.5-31.5H12M2.5-31.5l7 13M5-27l-7 13M2.5-22.5H-12M-2.5-22.5l-7-13M-5-27l7-13'),
    wash('white', 'M-11-31q2-7 9-8l-4 8z', 0.6),
  ],
  apple: [
    solid('red', 'M0-37C-20-48-26-10-7-6Q0-8 7-6C24-10 22-24 18-30Q8-26 9-33Q4-34 7-39z'),
    mark('white', 'M18-30Q8-26 9-33Q4-34 7-39Q-1-34 5-30Q6-21 19-26z'),
    solid('colour', 'M-1-41Q-4-54-16-51Q-13-40-1-41z'),
    line('ink', 2, 'M0-36q-1-7 3-11'),
    line('white', 2, 'M-13-26q0-6 5-7'),
  ],
  camera: [
    solid('steel', dots(10, -8, -46, 11, -45)),
    mark('ink', dots(2.2, -8, -51, -12, -43, -4, -43, 11, -50, 7, -42, 15, -42)),
    solid('coal', `${stick(-16)}${rect(-14, -36, 34, 23, 3)}M-14-29L-26-35V-14L-14-20z`),
    mark('red', dots(2.6, 13, -30)),
    line('steel', 1.6, 'M-7-19h18'),
  ],
  boom: [
    solid('coal', 'M6-150h4L2 40h-4z'),
    solid('steel', 'M14-158L-22-143C-34-137-27-121-15-126L20-141C31-147 25-162 14-158z'),
    wash('ink', 'M-28-132Q-24-123-15-126L20-141Q26-145 26-150z', 0.25),
    line('coal', 1, 'M-24-140l6 13M-19-143l7 15M-14-145l7 15M-27-134L-6-143M-23-128L-4-136'),
    line('coal', 3.4, 'M-6-149l7 16M12-156l7 15'),
    line('colour', 2, 'M18-140q4 20-10 32t-2 26t-6 28'),
  ],
  script: [
    solid('linen', 'M-14-48L22-44L18 4L-18 0z'),
    solid('white', 'M-19-45L17-49L21-2L-15 2z'),
    line('ink', 1.3, 'M-7-39l14-2M-11-31l23-2M-10-25l23-2M-10-19l16-1'),
    line('red', 2.4, 'M-10-36L14-14M12-39L-8-13'),
  ],
  bulb: [
    wash('glow', dots(27, 0, -38), 0.4),
    solid('glow', 'M-7-18C-8-26-16-28-16-39A16 16 0 0 1 16-39C16-28 8-26 7-18z'),
    solid('steel', rect(-7, -19, 14, 14, 2)),
    line('wood', 1.5, 'M-3-20L-6-37l4 3l2-5l2 5l4-3L3-20'),
    line('ink', 1.2, 'M-7-15h14M0-61v-6M-16-56l-4-4M16-56l4-4'),
  ],
  stopwatch: [
    solid('gold', `${rect(-5, -53, 10, 10, 2)}${dots(19, 0, -26)}`),
    mark('white', dots(14.5, 0, -26)),
    line('ink', 1.4, 'M0-39v3M0-13v-3M-13-26h3M13-26h-3'),
    line('red', 2, 'M0-26l7-8'),
    mark('ink', dots(2, 0, -26)),
  ],
  dynamite: [
    solid('red', rect(-7, -42, 14, 58, 2)),
    mark('linen', rect(-7, -30, 14, 9)),
    line('ink', 1.8, 'M0-42q-2-9 6-13'),
    solid('glow', 'M8-69l2 8l8-3l-5 7l7 5l-9-1l-1 8l-4-8l-7 3l4-7l-5-5l8 1z'),
  ],
  film: [
    solid('coal', 'M-9 8V-30Q-9-52 4-66L20-55Q10-44 10-28V8z'),
    mark('gold', `${rect(-3.5, -23, 8, 10)}M-3.5-27l1-10l8 1l-1 9zM-1-41l4-9l7 4l-3 7z`),
    mark(
      'white',
      repeat(5, (hole) => rect(-7.5, -14 - hole * 5.5, 2, 2.5) + rect(6.5, -14 - hole * 5.5, 2, 2.5)),
    ),
    line('white', 1.4, 'M7-58l8 5'),
  ],
  megaphone: [
    solid('coal', stick(-24)),
    solid('white', 'M-26-28L10-54L18-10L-24-17z'),
    mark('red', 'M-2-45L4-50L11-11L3-12z'),
    solid('red', 'M10-54C20-54 27-12 18-10C10-10 3-52 10-54z'),
    mark('ink', oval(14.5, -32, 2.6, 9)),
  ],
  coffee: [
    solid('white', 'M-14-38H14L10 8H-10z'),
    mark('wood', 'M-13-28H13L11.5-12H-11.5z'),
    solid('coal', rect(-16, -43, 32, 6, 2)),
    line('white', 2.2, 'M-4-49q-5-5 0-10t0-9M6-49q-4-4 0-9'),
  ],
  brush: [
    solid('wood', stick(-34)),
    solid('steel', rect(-4, -42, 8, 11)),
    solid('linen', 'M-4-42Q-12-54 3-70Q2-60 7-53Q8-46 4-42z'),
    mark('red', `M-6-53Q-4-62 3-70Q2-60 7-53Q3-49 1-54Q-2-48-6-53z${oval(12, -44, 2, 3)}`),
  ],
  cocktail: [
    solid('glass', `M-20-48H20L2-25V12H-2V-25z`),
    mark('gold', 'M-15-43H15L0-26z'),
    line('ink', 1.3, 'M-1-34L12-58'),
    mark('red', dots(4, 3, -41)),
  ],
  magnifier: [
    solid('wood', rect(-3.5, -22, 7, 38, 3)),
    solid('gold', dots(20, 0, -39)),
    mark('glass', dots(15.5, 0, -39)),
    line('white', 2.8, 'M-10-41q1-8 9-9'),
  ],
  mask: [
    solid('gold', stick(-30)),
    solid('white', 'M-17-58Q0-66 17-58Q22-28 0-18Q-22-28-17-58z'),
    mark('ink', 'M-13-47q5-6 10 1q-6 3-10-1zM13-47q-5-6-10 1q6 3 10-1z'),
    mark('red', 'M-9-33q9 4 18 0q-9 13-18 0z'),
  ],
  pitchfork: [
    solid('wood', rect(-2.5, -44, 5, 110)),
    solid('steel', 'M-3-40Q-17-42-16-58L-14-84L-11-58Q-11-48-2-47L0-90L2-47Q11-48 11-58L14-84L16-58Q17-42 3-40z'),
  ],
  pipe: [
    solid('ink', 'M-46-47Q-20-46-12-24L-4-17L-7-10Q-16-14-19-25Q-25-42-46-44z'),
    solid('wood', 'M-7-32H13V-16Q12-4 1-5Q-8-6-9-14z'),
    mark('glow', oval(3, -32, 8, 2.4)),
    line('glass', 1.8, dots(3, 5, -43) + dots(4.5, 12, -56) + dots(3, 5, -69)),
  ],
  syringe: [
    line('ink', 2.6, 'M0-50V-72'),
    line('white', 1, 'M0-50V-71'),
    solid('steel', `${rect(-3.5, -54, 7, 6)}${rect(-14, -14, 28, 5, 2)}`),
    solid('white', rect(-9, -49, 18, 36, 3)),
    mark('colour', rect(-7, -39, 14, 25)),
    line('ink', 1, 'M2-43h6M2-36h6M2-29h6M2-22h6'),
    line('white', 1.8, 'M-4-35v16'),
    mark('glass', dots(2, 3, -78, 9, -80, 15, -77) + dots(2.8, 19, -70)),
  ],
  palette: [
    solid('wood', 'M-2-2C-32-6-28-52 4-52C28-52 30-30 18-26Q10-22 18-14Q16 0-2-2z'),
    mark('red', `${dots(4.5, -12, -22)}M-14-20h3v11h-3z`),
    mark('glass', dots(4.5, -9, -36)),
    mark('white', dots(4, 3, -43)),
    mark('ink', dots(4, 15, -38)),
  ],
  'set-square': [
    wash('glow', dots(26, 2, -30), 0.3),
    solid('gold', 'M-12-4V-64L26-4zM-5-11H13L-5-40z'),
    line('ink', 1, 'M-12-48h4M-12-40h4M-12-32h4M-12-24h4M-12-16h4'),
  ],
  candle: [
    wash('glow', dots(22, 0, -54), 0.35),
    solid('linen', 'M-6-42Q0-39 6-43V-12H-6z'),
    solid('gold', `M-16-15H16Q12-7 3-7V12H-3V-7Q-12-7-16-15z`),
    solid('glow', 'M1-68Q12-48 0-45Q-10-48 1-68z'),
    line('white', 2.4, 'M3-40v12'),
  ],
  ankh: [
    solid('gold', 'M-3 14V-25L-18-23V-34L-5-32C-22-66 22-66 5-32L18-34V-23L3-25V14z'),
    mark('ink', 'M0-36C-10-56 10-56 0-36z'),
  ],
};
