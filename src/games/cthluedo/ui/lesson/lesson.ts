import { BUILT_IN } from '../../../../edition/built-in.js';
import { type Lesson, thrown, walksInto } from '../../../../web/features/lesson/lesson.js';
import type { Move } from '../../../registries/types.js';
import { THE_STARS_ARE_RIGHT } from '../../rules/types.js';

const passes = (by: number): Move => ({ by, type: 'pass' });
const takes = (by: number): Move => ({ by, type: 'take', index: 0 });
const ends = (by: number): Move => ({ by, type: 'end' });

export const CTHLUEDO_LESSON: Lesson = {
  setup: {
    edition: BUILT_IN.cthluedo,
    rules: THE_STARS_ARE_RIGHT,
    seats: [
      { name: 'Newcomer', piece: 'Miss Waite' },
      { name: 'Bo', piece: 'Old Whateley', bot: 'easy' },
      { name: 'Cy', piece: 'Captain Marsh', bot: 'easy' },
    ],
  },
  opening: [
    {
      by: 'chance',
      type: 'setup',
      who: ['Old Whateley', 'Captain Marsh', 'Miss Waite'],
      how: ['Trusty Revolver', 'Essential Salts', 'Amputation Knife'],
      where: ['Church Tower', 'Old Barn', 'Blasted Heath'],
      powers: ['Uncanny Summons', 'Not Dead', 'Weird Sight'],
      weapons: {
        'Unusually Large Penguin': "Artist's Studio",
        'Trusty Revolver': 'University Library',
        'Greenish Soapstone': 'Blasted Heath',
        'Brain Cylinder': 'Frozen Plateau',
        'Brown Jenkin': 'Old Barn',
        'Amputation Knife': 'Lofty Garret',
        'Shining Trapezohedron': 'Church Tower',
        'Essential Salts': 'Anatomical Laboratory',
      },
    },
    { by: 'chance', type: 'initiative', dice: [6, 2, 4] },
  ],
  steps: [
    {
      say: 'You are Miss Waite, and your cards hold a secret task: sacrifice Old Whateley, with the Trusty Revolver, in the Church Tower. Everyone has such a task, and one of them is hunting you.',
    },
    {
      say: 'First you need that Revolver. One Weapon lies face down in each location. Press Roll.',
      wanted: { type: 'roll' },
      after: [thrown([4, 5])],
    },
    {
      say: 'Enter the Artist’s Studio: choose it on the board, or press its button.',
      wanted: { type: 'move', room: "Artist's Studio" },
    },
    { say: 'You take a card before you see it. Take this one.', wanted: { type: 'take' } },
    {
      say: 'A Penguin. It can kill, but only your own How card wins. Keep it for now, and press End turn.',
      wanted: { type: 'end' },
      meanwhile: 'The others are searching too. You see who takes a card, but not which Weapon it is.',
      after: [
        ...walksInto(1, [3, 6], 'Old Barn'),
        takes(1),
        ends(1),
        ...walksInto(2, [5, 4], 'Lofty Garret'),
        takes(2),
        { by: 2, type: 'power', power: 'Weird Sight', cultist: 'Miss Waite', card: 'where' },
        passes(1),
      ],
    },
    {
      say: 'Cy has played a Power to peek at your Where. Only Indomitable Will could stop it. All who hold a Power are asked, so asking gives nothing away. Press Pass.',
      wanted: { type: 'pass' },
      after: [ends(2)],
    },
    { say: 'Your turn again. Roll, and try next door.', wanted: { type: 'roll' }, after: [thrown([2, 5])] },
    { say: 'Enter the University Library.', wanted: { type: 'move', room: 'University Library' } },
    {
      say: 'You can hold only one Weapon. Take this card, and the Penguin stays here; your notebook remembers where.',
      wanted: { type: 'take' },
    },
    {
      say: 'The Revolver! Now for the place. Press End turn.',
      wanted: { type: 'end' },
      meanwhile: 'Never linger in a location with an armed rival: it may be the very place that they need.',
      after: [
        ...walksInto(1, [4, 4], 'Anatomical Laboratory'),
        takes(1),
        ends(1),
        ...walksInto(2, [6, 2], 'Blasted Heath'),
        passes(2),
        ends(2),
      ],
    },
    { say: 'Roll, and make for the Church Tower.', wanted: { type: 'roll' }, after: [thrown([6, 3])] },
    { say: 'Enter the Church Tower.', wanted: { type: 'move', room: 'Church Tower' } },
    { say: 'You have the Weapon that you want, so leave this card alone. Press Pass.', wanted: { type: 'pass' } },
    {
      say: 'Right Weapon, right place, no victim. Your Power works once, in anyone’s turn. Press Power, and summon Old Whateley to the Church Tower.',
      wanted: { type: 'power', cultist: 'Old Whateley', room: 'Church Tower' },
      meanwhile: 'Bo is asked whether to cancel it…',
      after: [passes(1), passes(1)],
    },
    {
      say: 'There he stands. Press Attack.',
      wanted: { type: 'attack' },
      meanwhile: 'A victim gets one last chance to escape with a Power…',
      after: [passes(1)],
    },
  ],
  farewell: 'Your god is pleased. In a real game your rivals fight back, and a wrong killing costs you your Weapon.',
};
