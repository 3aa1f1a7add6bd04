import { boardOf, squareName } from '../../../../board/board.js';
import { distancesFrom } from '../../../../board/distances.js';
import { at } from '../../../../core/lists.js';
import { BUILT_IN } from '../../../../edition/built-in.js';
import { type Lesson, thrown, walksInto } from '../../../../web/features/lesson/lesson.js';
import { clouLessonWords } from './words.js';

const edition = BUILT_IN.clou;

function doorFacing(room: string, towards: string): string {
  const board = boardOf(edition);
  const { squares } = distancesFrom(board, { room: towards });
  const doors = [...at(board.doors, board.rooms.indexOf(room))].sort(
    (one, other) => at(squares, one) - at(squares, other),
  );
  return squareName(board, at(doors, 0));
}

const lesson: Lesson = {
  edition,
  rules: {},
  players: [
    { piece: 'Otto Iris' },
    { name: 'Bo', piece: 'Dolly Zoom', bot: 'easy' },
    { name: 'Cy', piece: 'Hal F. Apple', bot: 'easy' },
  ],
  // The coach draws conclusions, which the notebook must show too.
  help: 'logic',
  dwellsOn: ['suggested'],
  opening: [
    {
      by: 'chance',
      type: 'setup',
      first: 0,
      starts: [
        doorFacing('Cutting Room', 'Studio A'),
        doorFacing('Virtual Offices', 'Prop Cage'),
        doorFacing('Wardrobe', 'Green Room'),
      ],
      weapons: Object.fromEntries(edition.weapons.map(({ name }, index) => [name, at(edition.rooms, index).name])),
      solution: ['Cliff Hanger', 'The Final Cut', 'Kitchen A'],
      hands: [
        [
          'Otto Iris',
          'Sandy Baggs',
          'Tilly Prompter',
          'Rex Focus',
          'The Clap',
          'Head Shot',
          'The Redhead',
          'Prop Cage',
          'Wardrobe',
        ],
        [
          'Hal F. Apple',
          'Dolly Zoom',
          'Mike N. Shott',
          'Anna Morphic',
          'Shotgun Mic',
          'Green Room',
          'Cutting Room',
          'Dead Room',
        ],
        [
          'Barney Dawes',
          'Connie Newity',
          'Fay Tublack',
          'Izzy Rolling',
          'Artie Partment',
          'The Stinger',
          'Studio A',
          'Virtual Offices',
        ],
      ],
    },
  ],
  steps: [
    {
      say: clouLessonWords.murder(),
    },
    {
      say: clouLessonWords.roll(),
      wanted: { type: 'roll' },
      after: [thrown([3, 5])],
    },
    {
      say: clouLessonWords.enter(),
      wanted: { type: 'move', room: 'Studio A' },
    },
    {
      say: clouLessonWords.suggest(),
      wanted: { type: 'suggest', suspect: 'Fay Tublack', weapon: 'Shotgun Mic' },
      meanwhile: clouLessonWords.firstOnLeft(),
      after: [{ by: 1, type: 'show', card: 'Shotgun Mic' }],
    },
    {
      say: clouLessonWords.ticked(),
      notebookAt: 'weapons',
      meanwhile: clouLessonWords.watchBo(),
      after: [
        ...walksInto(1, [4, 3], 'Prop Cage'),
        { by: 1, type: 'suggest', suspect: 'Rex Focus', weapon: 'The Stinger' },
        { by: 2, type: 'show', card: 'The Stinger' },
      ],
    },
    {
      say: clouLessonWords.inferred(),
      meanwhile: clouLessonWords.cyNext(),
      after: [
        ...walksInto(2, [2, 5], 'Green Room'),
        { by: 2, type: 'suggest', suspect: 'Otto Iris', weapon: 'The Clap' },
      ],
    },
    {
      say: clouLessonWords.show(),
      wanted: { type: 'show' },
    },
    {
      say: clouLessonWords.passage(),
      wanted: { type: 'passage' },
    },
    {
      say: clouLessonWords.trick(),
      wanted: { type: 'suggest', suspect: 'Cliff Hanger', weapon: 'The Clap' },
    },
    {
      say: clouLessonWords.oneLeft(),
      notebookAt: 'weapons',
    },
    {
      say: clouLessonWords.accuse(),
      wanted: { type: 'accuse', suspect: 'Cliff Hanger', weapon: 'The Final Cut', room: 'Kitchen A' },
    },
  ],
  farewell: clouLessonWords.farewell(),
};
export default lesson;
