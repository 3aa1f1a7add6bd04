import { defineWords } from '../../i18n/catalogue.js';

export const transportWords = defineWords('transport', {
  offline: 'The server cannot be reached. Check your connection, then try again.',
  noWorker: 'The game could not be started on this device. Check your connection, then reload the page.',
  storageFailed: 'This browser’s storage did not answer. Reload the page and try again.',
  stillPlaying: 'This game is still being played. Its review opens when it ends.',
  noSuchGame:
    'There is no such game on this server. Old games are deleted in time, but a downloaded record keeps for ever.',
  serverBusy: 'The server cannot give the record just now. Try again soon.',
  passwordTitle: 'This server has a password',
  password: 'Password',
  makeTable: 'Make the table',
  alreadyMoved: 'You have already made another move, perhaps in another tab.',
});
