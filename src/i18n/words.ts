import { defineWords } from './catalogue.js';

export const listWords = defineWords('list', {
  /** The reader, among other names: "Ann and you". */
  you: 'you',
  /** The same, as the first word of a sentence. */
  youFirst: 'You',
});
