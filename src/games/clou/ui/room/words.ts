import { defineWords } from '../../../../i18n/catalogue.js';

export const clouRoomWords = defineWords('clouRoom', {
  look: 'Look at my cards',
  mustShow: '{who} must show {asker} a card. Everyone else, look away.',
});
