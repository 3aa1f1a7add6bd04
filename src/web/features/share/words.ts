import { defineWords } from '../../../i18n/catalogue.js';

export const shareWords = defineWords('share', {
  shareEdition: 'Share as a link',
  editionLink: 'Link to this edition',
  editionCases: 'Solve puzzles made from this edition',
  gameLink: 'Link that holds this game',
  allInLink: 'It is all in the link. Nothing is uploaded.',
  noPhotos: 'Photos are too large for a link, so it leaves them out. To share them too, send the file.',
  thisComputer: 'This address opens only on this computer. To share further, send the file.',

  otherDevices: 'Friends on other devices',
  passAndPlay: 'This table is on this device: add your friends to it, and pass it round.',
  needsServer: 'To play with a device each, one of you hosts the game on a computer that has Node.js:',
  /** `command` is typed as it is. */
  run: 'In a copy of Foul Play, run <code>{command}</code>',
  scan: 'Open the address that it prints, choose “Play with friends”, and let everyone scan the code.',
  onServer: 'To play with a device each, make your table on {address}.',
  goToServer: 'Go to the server',
  serverAway:
    'The server was out of reach when this table was made. Once it is back, make a new table to invite others.',
  newTable: 'Make a new table',
});
