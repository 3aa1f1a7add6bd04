import type { Choice } from '../../edition/looks/face.js';
import { dots, type Layers, line, mark, solid, type Tone, wash } from './layers.js';

const SHOULDERS = 'M-20 52C-30 62-56 62-66 78Q-76 96-78 150H78Q76 96 67 78C57 62 32 62 22 52Q2 72-20 52z';

/** The body, with its shadow and the folds under the arms. */
const body = (tone: Tone): Layers => [
  solid(tone, SHOULDERS),
  wash('ink', 'M-20 52C-30 62-56 62-66 78Q-76 96-78 150H-44Q-52 92-38 74Q-26 68-20 52z', 0.22),
  line('ink', 1.3, 'M-52 100l2 50M53 100l-2 50'),
];
const FRONT = 'M-20 52Q2 72 22 52L24 70L4 128L-20 70z';
const POINTS = solid('white', 'M-19 49L3 65L-10 77L-24 58zM21 49L3 65L15 76L26 57z');
const lapels = (tone: Tone) =>
  solid(tone, 'M-23 55L-37 74L-27 81L-33 88L4 134L-17 74zM25 55L39 73L30 80L36 87L4 134L21 74z');

export const COLLARS: Readonly<Record<Choice<'collar'>, Layers>> = {
  shirt: [
    ...body('cloth'),
    solid('white', 'M-18 50Q-8 62 3 64Q0 80-16 77Q-30 70-24 54zM20 50Q12 62 3 64Q8 80 21 76Q32 68 26 54z'),
    mark('gold', dots(2.4, 3, 82, 3, 95, 3, 108, 3, 121)),
  ],
  'roll-neck': [
    ...body('coal'),
    solid('coal', 'M-18 42Q2 54 19 42L22 63Q2 76-21 63z'),
    line('steel', 1, 'M-20 63Q2 76 21 63M-10 58v7M12 58v7'),
    line('colour', 3.4, 'M-25 60Q-14 96 2 112Q20 96 27 60'),
  ],
  tie: [
    ...body('linen'),
    solid('cloth', 'M-26 57L-46 65Q-38 90-46 150H48Q40 90 47 65L28 57L4 106z'),
    solid('red', 'M-2 64H9L7 73L12 96L4 106L-4 96L0 73z'),
    POINTS,
  ],
  'bow-tie': [
    ...body('cloth'),
    mark('white', FRONT),
    lapels('clothDark'),
    solid('gold', 'M3 67L-16 58V79L3 71L22 79V58z'),
    mark('red', `${dots(4, 3, 69)}${dots(1.6, -10, 65, -11, 73, 16, 65, 17, 73)}`),
  ],
  dungarees: [
    ...body('linen'),
    line('red', 2, 'M-62 78H-30M32 78H62M-70 96H70M-46 68V150M48 68V150M-10 66V90M14 66V90'),
    solid('cloth', 'M-36 62L-25 57L-19 86H24L28 57L39 62L35 90L38 150H-34L-31 90z'),
    mark('gold', dots(3.6, -24, 92, 28, 92)),
    line('clothDark', 1.6, 'M-12 102h28v16l-14 6l-14-6z'),
  ],
  hoodie: [
    ...body('cloth'),
    solid('colour', 'M-17 46Q-44 44-42 62Q-30 82 3 82Q36 82 44 62Q44 44 19 46Q20 62 3 72Q-16 62-17 46z'),
    line('colourDark', 1.6, 'M-32 56Q-22 72 3 76Q26 72 34 56'),
    line('white', 2.2, 'M-7 80l-2 24M13 80l2 19'),
  ],
  stripes: [
    ...body('white'),
    line(
      'cloth',
      6,
      'M-52 72Q0 88 53 72M-66 87Q0 101 67 87M-71 103Q0 115 71 103M-73 119Q0 129 73 119M-74 135Q0 143 74 135',
    ),
    line('cloth', 4, 'M-21 54Q2 74 23 54'),
  ],
  scarf: [
    ...body('coal'),
    solid('colour', 'M-20 64L-2 70Q-12 100-6 128L-30 122Q-30 90-20 64z'),
    solid('colour', 'M-20 43Q2 58 22 43Q34 52 29 64Q2 84-28 65Q-32 52-20 43z'),
    line('colourDark', 1.8, 'M-24 55Q0 72 26 54M-18 80q-4 18-2 34'),
    mark('gold', dots(4.5, 16, 67)),
  ],
  jacket: [
    ...body('cloth'),
    mark('white', FRONT),
    solid(
      'clothDark',
      'M-19 42L-40 50L-44 74L-30 78L-34 90L-2 128L-16 70zM21 42L42 50L46 73L32 78L36 89L10 128L19 70z',
    ),
    mark('gold', dots(2, -37, 69, 39, 68, -27, 88, 29, 87)),
  ],
  'hi-vis': [
    ...body('coal'),
    solid('gold', 'M-24 55L-50 66Q-42 92-50 150H-8L-10 88zM26 55L51 66Q44 92 52 150H14L16 88z'),
    mark('white', 'M-40 62L-31 58L-24 150H-34zM42 62L33 58L28 150H38z'),
    line('colour', 3, 'M-16 58L3 90L19 58'),
    solid('white', 'M-6 88H12V110H-6z'),
  ],
  jumper: [
    ...body('colour'),
    mark('red', 'M-14 80l9 13l-9 13l-9-13zM22 80l9 13l-9 13l-9-13zM-50 80l9 13l-9 13l-9-13z'),
    mark('coal', 'M4 80l9 13l-9 13l-9-13zM-32 80l9 13l-9 13l-9-13zM40 80l9 13l-9 13l-9-13z'),
    solid('coal', 'M-27 57L-20 52Q2 66 22 52L29 57L3 80z'),
    POINTS,
  ],
  fur: [
    solid('skin', SHOULDERS),
    mark('skin', 'M-12 54H14V70H-12z'),
    solid('colour', 'M-44 96Q-16 82 3 98Q22 82 46 96V150H-44z'),
    solid(
      'white',
      'M-28 56Q-44 50-52 60Q-68 58-70 72Q-84 78-78 92Q-88 104-80 116V150H-20Q-12 132-22 122Q-14 108-26 100Q-20 86-31 80Q-22 66-28 56zM30 56Q46 50 54 60Q70 58 72 72Q86 78 80 92Q90 104 82 116V150H24Q16 132 26 122Q18 108 30 100Q24 86 35 80Q24 66 30 56z',
    ),
    line('linen', 2, 'M-56 72q-6 4-4 10M-42 84q-6 4-4 10M-62 98q-6 4-4 10M46 68q6 4 4 10'),
    mark('gold', `${dots(2.4, -13, 60, -8, 66, -2, 70, 8, 70, 13, 65, 16, 59)}M3 70l5 7l-5 8l-5-8z`),
  ],
  pearls: [
    ...body('cloth'),
    mark('skin', 'M-20 52H22L27 58Q18 84 3 94Q-14 84-25 58z'),
    solid(
      'white',
      dots(
        3,
        -15,
        57,
        -11,
        63,
        -5,
        67,
        2,
        68,
        9,
        67,
        14,
        62,
        18,
        56,
        -22,
        66,
        -21,
        74,
        -19,
        82,
        -16,
        90,
        -11,
        97,
        -5,
        102,
        3,
        104,
        11,
        102,
        16,
        96,
        20,
        89,
        22,
        81,
        24,
        73,
        24,
        65,
      ),
    ),
  ],
  uniform: [
    ...body('cloth'),
    solid('linen', 'M-20 50Q2 64 22 50L20 72L3 92L-18 72z'),
    lapels('clothDark'),
    solid(
      'gold',
      `M-68 76Q-58 60-38 61L-35 69Q-54 70-62 86zM69 76Q59 60 40 61L37 69Q55 70 63 86z${dots(3.4, -28, 102, 32, 102, -24, 120, 29, 120)}`,
    ),
  ],
  'lab-coat': [
    ...body('white'),
    mark('cloth', FRONT),
    solid('ink', 'M-1 64H8L6 72L9 100L4 110L-2 100L1 72z'),
    POINTS,
    lapels('linen'),
    mark('red', `${dots(2.6, -44, 92)}${dots(1.3, -38, 99, -47, 101, -40, 86)}`),
  ],
  shawl: [
    ...body('coal'),
    solid('cloth', 'M-18 48Q-8 68 4 74Q16 66 20 48Q40 62 62 68L68 84Q36 112 4 116Q-34 112-68 86L-62 68Q-36 62-18 48z'),
    line('clothDark', 1.6, 'M-44 68Q-26 88 0 84M-56 78Q-30 102 0 94M46 68Q28 88 8 84M4 76v40'),
    line('cloth', 2, 'M-58 94l-3 9M-46 101l-3 9M-34 107l-2 9M-22 112l-1 9M-10 115v9M18 114l1 9M30 109l2 9'),
    solid('gold', dots(6, 4, 80)),
  ],
  ruffles: [
    ...body('coal'),
    line('gold', 2.4, 'M-26 60Q-20 100-22 150M28 60Q24 100 26 150'),
    solid(
      'white',
      'M-15 47Q2 58 17 47L17 62Q26 72 17 78Q26 90 14 94Q18 108 3 112Q-12 108-9 94Q-20 90-12 78Q-22 72-14 62z',
    ),
    line('steel', 1.2, 'M-14 62Q2 70 17 62M-12 78q7 5 14 0q8 5 15 0M-9 94q6 4 12 0q6 4 11 0M3 68v6M3 84v6'),
  ],
  robe: [
    ...body('cloth'),
    solid('gold', 'M-32 60L-20 54L-10 150H-28zM34 60L22 54L16 150H34z'),
    line('ink', 1.5, 'M-26 84l8 5l-6 6M-20 104v10m-4-5h9M28 84l-7 5l6 6M25 104v10m-4-5h9'),
  ],
};
