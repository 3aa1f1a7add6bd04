import { defineWords } from '../../../../i18n/catalogue.js';

/** `cards` is a list joined by "or". */
export const learntWords = defineWords('learnt', {
  innocent: 'The envelope does not have {cards}.',
  lacks: '{whoIs, select, you {You do} other {{who} does}} not have {cards}.',
  allLack: '{players} do not have {cards}.',
});
