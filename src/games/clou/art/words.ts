import { defineWords } from '../../../i18n/catalogue.js';

export const clouArtWords = defineWords('clouArt', {
  suspect: 'Suspect',
  weapon: 'Weapon',
  room: 'Room',
  whoKilled: 'Who killed {victim}?',
  /** On the board of an edition in which something is missing. */
  whoTookIt: 'Who took it?',
  /** On the board of an edition that names no victim. */
  questions: 'Who? What? Where?',
});
