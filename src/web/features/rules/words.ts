import { defineWords } from '../../../i18n/catalogue.js';

export const rulesSheetWords = defineWords('rulesSheet', {
  /** After a rule that the original rulebook lacks. `rules` is its number, such as M4. */
  ourRuling: '{rules}, our ruling',
  rightNow: 'Right now',
  atThisTable: 'At this table',
});
