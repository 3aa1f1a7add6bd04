import { defineWords } from '../i18n/catalogue.js';

export const playerWords = defineWords('player', {
  /** A player whose name is also a card's, or another player's. */
  numbered: '{name} (player {number})',
});
