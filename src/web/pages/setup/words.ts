import { defineWords } from '../../../i18n/catalogue.js';

export const setupPageWords = defineWords('setupPage', {
  yourName: 'Your name',
  bots: 'Bots against you',
  level: 'Their level',
  levelHint:
    '{level, select, gentle {A fair match for a first game.} easy {They tick off every card that they see.} medium {They draw every conclusion.} hard {They read you, too.} other {They read you, and give little away.}}',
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
