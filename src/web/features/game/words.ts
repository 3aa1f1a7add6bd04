import { defineWords } from '../../../i18n/catalogue.js';

export const seatWords = defineWords('seat', {
  /** A piece, with the player who moves it. */
  pieceAndPlayer: '{piece} ({whoIs, select, you {you} other {{who}}})',
  /** A caption under a piece or a card: the player behind it. */
  player: '{whoIs, select, you {you} other {{who}}}',
});
