import { defineWords } from '../../../i18n/catalogue.js';

export const artWords = defineWords('art', {
  iconCredit:
    'Emblems by Lorc, Delapouite and the other artists of <site>game-icons.net</site>, under <licence>CC BY 3.0</licence>.',
});
