import { defineWords } from '../i18n/catalogue.js';

export const rulebookWords = defineWords('rulebook', {
  moving: 'Moving',
  walking:
    'Throw two dice and walk that many squares, up, down or sideways, turning as you like. You cannot step on another piece, nor on a square that you have used in this move, the one you started on included.',
  /** A house rule or a card, and what it does. */
  named: '<b>{name}.</b> {text}',
  /** Follows the credit for the game, in an edition with other cards than the original's. */
  ownCast: 'This edition has a cast of its own. The rulings, the house rules and this wording are Foul Play’s.',
  noHouseRules: 'No house rules are in force.',
});
