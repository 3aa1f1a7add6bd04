import { defineWords } from '../../../i18n/catalogue.js';

/** The ways to play that have a name, each with a line about it. */
export const clouPresetWords = defineWords('clouPreset', {
  written: 'As written',
  writtenText: 'The rulebook’s own game. A shown card ends your turn, and everyone keeps moving.',
  classic: 'Classic',
  classicText: 'As Clue players do: accuse after a shown card, suggest where you are summoned, and deal even hands.',
  quick: 'Quick',
  quickText: 'Cards only, with no board. Ask about any room, and accuse even after a shown card.',
  two: 'For two',
  twoText: 'Hands are even, and four cards lie face down in rooms: go and look, for your rival cannot show them.',
  junior: 'Junior',
  juniorText: 'Who took the cake? Classic rules for children, with six animals and pictures to play by.',
});
