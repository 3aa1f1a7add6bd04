import { defineWords } from '../../../../i18n/catalogue.js';

export const clouRoomWords = defineWords('clouRoom', {
  mustShow: '{who} must show {asker} a card. Everyone else, look away.',
});
