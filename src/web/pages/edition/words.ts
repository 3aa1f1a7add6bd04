import { defineWords } from '../../../i18n/catalogue.js';

export const editionPageWords = defineWords('editionPage', {
  cannotOpen: 'This edition cannot be opened',
  openFile: 'Open a file instead',
});
