import { defineWords } from '../../../i18n/catalogue.js';

export const languageWords = defineWords('language', {
  /** Names the button and the menu for choosing one. */
  title: 'Language',
  originalNames: 'Show cards’ English names too',
  originalNamesHint: 'It helps at a table that speaks several languages.',
  /** `file` is a path in the project, and stays as it is. */
  modelMade:
    'The translations are model-made, and no native speaker has checked them yet. To correct one or add another, see {file} in the project.',
  unreachable: 'That language could not be fetched. It needs the network the first time.',
});
