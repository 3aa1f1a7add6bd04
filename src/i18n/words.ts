import { defineWords } from './catalogue.js';

export const listWords = defineWords('list', {
  /** The reader, among other names: "Ann and you". */
  you: 'you',
  /** The same, as the first word of a sentence. */
  youFirst: 'You',
});

export const nameWords = defineWords('name', {
  /** A card's name, and then its English one. */
  withOriginal: '{name} ({original})',
});
