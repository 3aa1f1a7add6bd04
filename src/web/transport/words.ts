import { defineWords } from '../../i18n/catalogue.js';

export const transportWords = defineWords('transport', {
  offline: 'The server cannot be reached. Check your connection, then try again.',
  noWorker: 'The game could not be started on this device. Check your connection, then reload the page.',
  alreadyMoved: 'You have already made another move, perhaps in another tab.',
});
