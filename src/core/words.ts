import { defineWords } from '../i18n/catalogue.js';

export const refusalWords = defineWords('refusal', {
  /** A fault after its place in a file: "line 4: …". */
  placed: '{place}: {reason}',
});
