import { BUILT_IN } from '../../../../edition/built-in.js';
import { type Lesson, thrown, walksInto } from '../../../../web/features/lesson/lesson.js';
import type { Move } from '../../../registries/types.js';
import { THE_STARS_ARE_RIGHT } from '../../rules/types.js';
import { huntLessonWords } from './words.js';

const passes = (by: number): Move => ({ by, type: 'pass' });
const takes = (by: number): Move => ({ by, type: 'take', index: 0 });
const ends = (by: number): Move => ({ by, type: 'end' });

const lesson: Lesson = {
  edition: BUILT_IN.cthluedo,
  rules: THE_STARS_ARE_RIGHT,
  players: [
    { piece: 'Miss Waite' },
    { name: 'Bo', piece: 'Old Whateley', bot: 'easy' },
    { name: 'Cy', piece: 'Captain Marsh', bot: 'easy' },
  ],
  help: 'ticks',
  dwellsOn: ['announced', 'attacked'],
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
      say: huntLessonWords.task(),
    },
    {
      say: huntLessonWords.roll(),
      wanted: { type: 'roll' },
      after: [thrown([4, 5])],
    },
    {
      say: huntLessonWords.enterStudio(),
      wanted: { type: 'move', room: "Artist's Studio" },
    },
    { say: huntLessonWords.takeBlind(), wanted: { type: 'take' } },
    {
      say: huntLessonWords.penguin(),
      wanted: { type: 'end' },
      meanwhile: huntLessonWords.othersSearch(),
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
      say: huntLessonWords.peeked(),
      wanted: { type: 'pass' },
      after: [ends(2)],
    },
    { say: huntLessonWords.rollAgain(), wanted: { type: 'roll' }, after: [thrown([2, 5])] },
    { say: huntLessonWords.enterLibrary(), wanted: { type: 'move', room: 'University Library' } },
    {
      say: huntLessonWords.swap(),
      wanted: { type: 'take' },
    },
    {
      say: huntLessonWords.revolver(),
      wanted: { type: 'end' },
      meanwhile: huntLessonWords.neverLinger(),
      after: [
        ...walksInto(1, [4, 4], 'Anatomical Laboratory'),
        takes(1),
        ends(1),
        ...walksInto(2, [6, 2], 'Blasted Heath'),
        passes(2),
        ends(2),
      ],
    },
    { say: huntLessonWords.rollForTower(), wanted: { type: 'roll' }, after: [thrown([6, 3])] },
    { say: huntLessonWords.enterTower(), wanted: { type: 'move', room: 'Church Tower' } },
    { say: huntLessonWords.leaveCard(), wanted: { type: 'pass' } },
    {
      say: huntLessonWords.summon(),
      wanted: { type: 'power', cultist: 'Old Whateley', room: 'Church Tower' },
      meanwhile: huntLessonWords.askedToCancel(),
      after: [passes(1), passes(1)],
    },
    {
      say: huntLessonWords.attack(),
      wanted: { type: 'attack' },
      meanwhile: huntLessonWords.lastChance(),
      after: [passes(1)],
    },
  ],
  farewell: huntLessonWords.farewell(),
};
export default lesson;
