import { defineWords } from '../../../../i18n/catalogue.js';

export const weaponPadWords = defineWords('weaponPad', {
  /** A card's place in a pile. */
  place: '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}',
});
