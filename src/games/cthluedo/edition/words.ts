import { defineWords } from '../../../i18n/catalogue.js';

export const cthluedoEditionWords = defineWords('cthluedoEdition', {
  pitch: 'Hunt your quarry, and be hunted.',
  /** The title of an edition that is given none. */
  title: 'The Cult Next Door',
  /** These four are examples, shown in empty fields. */
  victim: 'The Caretaker',
  suspects: 'Priya\nOld Tom\nWen\n…',
  weapons: 'Candle\nOld Book\n…',
  rooms: 'Cellar\nChapel\n…',
  longGame: 'With {count} locations to search, expect a long game. Eight or fewer play faster.',
});
