import { boardOf, squareName } from '../../../../board/board.js';
import { distancesFrom } from '../../../../board/distances.js';
import { at } from '../../../../core/lists.js';
import { BUILT_IN } from '../../../../edition/built-in.js';
import { type Lesson, thrown, walksInto } from '../../../../web/features/lesson/lesson.js';

const edition = BUILT_IN.clou;

function doorFacing(room: string, towards: string): string {
  const board = boardOf(edition);
  const { squares } = distancesFrom(board, { room: towards });
  const doors = at(board.doors, board.rooms.indexOf(room)).toSorted(
    (one, other) => at(squares, one) - at(squares, other),
  );
  return squareName(board, at(doors, 0));
}

export const CLOU_LESSON: Lesson = {
  setup: {
    edition,
    rules: {},
    seats: [
      { name: 'Newcomer', piece: 'Otto Iris' },
      { name: 'Bo', piece: 'Dolly Zoom', bot: 'easy' },
      { name: 'Cy', piece: 'Hal F. Apple', bot: 'easy' },
    ],
  },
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
      say: 'Colonel Mayonnaise is dead. Three hidden cards say who did it, with what, and where. Every other card is in someone’s hand, so the nine in yours are innocent.',
    },
    {
      say: 'You are Otto Iris. Questions are asked inside rooms, so get moving: press Roll.',
      wanted: { type: 'roll' },
      after: [thrown([3, 5])],
    },
    {
      say: 'A room needs no exact throw. Enter Studio A: choose it on the board, or press its button.',
      wanted: { type: 'move', room: 'Studio A' },
    },
    {
      say: 'Test a theory. Suggest Fay Tublack with the Shotgun Mic.',
      wanted: { type: 'suggest', suspect: 'Fay Tublack', weapon: 'Shotgun Mic' },
      meanwhile: 'The first player on your left with any of the three cards must show you one.',
      after: [{ by: 1, type: 'show', card: 'Shotgun Mic' }],
    },
    {
      say: 'Bo has the Shotgun Mic, so that is not the weapon, and your notebook has ticked it off. A shown card ends your turn.',
      notebookAt: 'weapons',
      meanwhile: 'Watch Bo’s turn. Other people’s questions are clues too.',
      after: [
        ...walksInto(1, [4, 3], 'Prop Cage'),
        { by: 1, type: 'suggest', suspect: 'Rex Focus', weapon: 'The Stinger' },
        { by: 2, type: 'show', card: 'The Stinger' },
      ],
    },
    {
      say: 'Cy showed Bo a card: Rex Focus, the Stinger or Prop Cage. You could not see it, but you hold two of those yourself. So Cy has the Stinger!',
      meanwhile: 'Now it is Cy’s turn.',
      after: [
        ...walksInto(2, [2, 5], 'Green Room'),
        { by: 2, type: 'suggest', suspect: 'Otto Iris', weapon: 'The Clap' },
      ],
    },
    {
      say: 'Cy suspects you, and has dragged your piece along. You hold two of the cards named. Show either: only Cy sees it.',
      wanted: { type: 'show' },
    },
    {
      say: 'You cannot suggest where you were dragged, but corner rooms have secret passages. Press Passage.',
      wanted: { type: 'passage' },
    },
    {
      say: 'A trick: name a card of your own, so that any answer is about the other two. Suggest Cliff Hanger with the Clap.',
      wanted: { type: 'suggest', suspect: 'Cliff Hanger', weapon: 'The Clap' },
    },
    {
      say: 'Nobody has Cliff Hanger or Kitchen A, and nor do you: they are in the solution. And of the six weapons you hold three, Bo has the Shotgun Mic and Cy the Stinger. One is left.',
      notebookAt: 'weapons',
    },
    {
      say: 'You get one accusation, and a wrong one puts you out. Press Accuse: Cliff Hanger, the Final Cut, Kitchen A.',
      wanted: { type: 'accuse', suspect: 'Cliff Hanger', weapon: 'The Final Cut', room: 'Kitchen A' },
    },
  ],
  farewell: 'That’s a wrap. A real game takes more questions, and the others will be reasoning too.',
};
