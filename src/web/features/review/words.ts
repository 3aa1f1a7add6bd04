import { defineWords } from '../../../i18n/catalogue.js';

export const storyWords = defineWords('story', {
  /** Heard, not seen, straight after the name of a moment: "Turn 7". */
  jump: ': show it on the board',
  /** A player, and the piece that they move. */
  playerAs: '{who} as {piece}',
  winner: '{who}, the winner',
});
