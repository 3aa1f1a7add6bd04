import { defineWords } from '../i18n/catalogue.js';

export const castWords = defineWords('whosWho', {
  /** Over the suspects' portraits and stories. */
  title: 'Who is who',
  note: 'Everyone has a motive, so none of this is a clue.',
  /** Before a sentence that gives it. */
  motive: 'Motive:',
});
