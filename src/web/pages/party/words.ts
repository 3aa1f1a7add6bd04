import { defineWords } from '../../../i18n/catalogue.js';

export const newPartyWords = defineWords('newParty', {
  title: 'Throw a party',
  lead: 'One code and one TV for up to {max} guests. They play on their phones, with no account.',
  edition: 'Edition',
  guests: 'How many guests?',
  guestsHint: 'A rough count will do. You can change the form once they are here.',
  more: 'Rules, clocks and your own edition',
  open: 'Open the party',
});
