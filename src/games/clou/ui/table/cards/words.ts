import { defineWords } from '../../../../../i18n/catalogue.js';

export const cardTableWords = defineWords('clouCards', {
  table: 'The card table',
  /** Under the three hidden cards. */
  solution: 'Who? With what? Where?',
  faceUp: 'Face up',
  suggestion: 'The suggestion',
  showed: '{players} {count, plural, one {showed a card} other {each showed a card}}',
  shown: '{count, plural, one {A card was shown} other {# cards were shown}}',
  noneEarlier: 'Earlier suggestions will gather here.',
  /** In place of those who showed a card. */
  nobody: 'Nobody',
});
