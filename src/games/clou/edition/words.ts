import { defineWords } from '../../../i18n/catalogue.js';

export const clouEditionWords = defineWords('clouEdition', {
  pitch: 'Who did it, with what, and where?',
  /** The title of an edition that is given none. */
  title: 'Murder Among Us',
  /** These four are examples, shown in empty fields. */
  victim: 'The Auditor',
  suspects: 'Priya\nOld Tom\nWen\n…',
  weapons: 'Stapler\nLanyard\n…',
  rooms: 'Lobby\nKitchen\n…',
  longGame: 'With {count} cards to rule out, expect a long game. Clou itself has 28, and about 20 make a quick one.',
});
