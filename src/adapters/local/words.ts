import { defineWords } from '../../i18n/catalogue.js';

export const libraryWords = defineWords('library', {
  badEdition: 'An edition in this file is damaged, so nothing was imported.',
  badGame: 'Game {number, number} in this file is damaged, so nothing was imported.',
});
