import { defineWords } from '../i18n/catalogue.js';

export const playWords = defineWords('play', {
  over: 'The game is over, so no move can be made.',
  noSuchSeat: 'The table has no such seat.',
  otherGame: 'That kind of "{type}" move belongs to the other game.',
  /** Before the reason why a record's move is refused. */
  numbered: 'move {number}: {reason}',
});
