import { defineWords } from '../../../i18n/catalogue.js';

export const setupPageWords = defineWords('setupPage', {
  yourName: 'Your name',
  bots: 'Bots against you',
  level: 'Their level',
  levelHint:
    '{level, select, easy {A fair match for a first game.} medium {They forget nothing.} other {They read you, too.}}',
  more: 'House rules, help and speed',
  start: 'Start',
  withFriends: 'Play with friends',
  ownEdition: 'Play your own edition',
  ownEditionLead: 'Open its file, or make one in five minutes.',
  makeOwn: 'Make your own',
  learn: 'Learn',
  rules: 'Rules',
  print: 'Print',
});
