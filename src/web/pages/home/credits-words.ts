import { defineWords } from '../../../i18n/catalogue.js';

export const creditsWords = defineWords('credits', {
  title: 'Credits',
  games: 'The games',
  rules: 'The rules are told here in our own words, and our rulings are marked as such.',
  pictures: 'The pictures',
  /** Follows the credit for the icons. */
  recoloured: 'We recolour them.',
  lettering:
    'The lettering is Oswald, Alegreya SC, Source Sans 3 and, on paper, Arimo, each under the <link>SIL Open Font License</link>.',
  smallPrint: 'The small print',
  licence: 'Foul Play’s code is under the MIT licence. It has no accounts and no tracking.',
  unaffiliated: 'We are not affiliated with the owners of Clue or Cluedo.',
});
