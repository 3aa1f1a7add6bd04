import { defineWords } from '../../../i18n/catalogue.js';

export const rulesPageWords = defineWords('rulesPage', {
  title: 'How to play {title}',
  learn: 'Learn by playing',
  play: 'Play',
  board: 'The board',
  contents: 'Contents',
});
