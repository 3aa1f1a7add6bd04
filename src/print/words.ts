import { defineWords } from '../i18n/catalogue.js';

export const kitWords = defineWords('kit', {
  blankSide: 'This side is meant to be blank.',
  footer: '{section} · page {number}',
  boardSheet:
    'Sheet {number} of {count}. {trim, select, left {Cut off the left edge, through the targets.} top {Cut off the top edge, through the targets.} both {Cut off the left and the top edge, through the targets.} other {Leave this sheet whole.}}',
  board: 'Board',
  makingBoard: 'Making the board',
  boardOrder: 'The sheets that follow go together like this.',
  cutSheets:
    '1. Cut the left or top edge off each sheet that says so, straight through its row of targets. Leave the right and bottom edges on: they are the overlap.',
  joinSheets:
    '2. Lay each cut edge over its neighbour, so that the halves of the targets make whole ones, and glue it. Make the rows first, then join them.',
  trimBoard:
    '3. Trim round the outside. The board is {width} by {height} cm, with squares of {square} mm. Stick it on card if you want it to last.',
  doors: 'A gap in a wall, with an arrow in front of it, is a door.',
  passages: 'Two flights of steps with the same number are the ends of a secret passage.',
  iconCredit: 'Emblems by Lorc, Delapouite and the other artists of game-icons.net, under CC BY 3.0',
  cards: 'Cards',
  /** `batch` is the heading of the sheet, such as "Who cards". */
  cutCards: '{batch}. Cut from cross to cross: each card is 63 by 88 mm.',
  cover: 'Cover',
  contents: 'In this kit',
  howToPrint: 'How to print it',
  ruler: 'This ruler should measure 50 mm.',
  players: 'A game of murder for {count, plural, one {# player} other {# players}}.',
  playerRange: 'A game of murder for {min} to {max, plural, one {# player} other {# players}}.',
  /** Page numbers, in the list of contents. */
  pageRange: '{first} to {last}',
  printOneSide:
    'Print on {paper} paper, on one side, at actual size (100%), not "fit to page". Use thin card, or put the cards in sleeves, so that they cannot be read from behind.',
  printBothSides:
    'Print on {paper} paper, on both sides, flipping on the long edge, at actual size (100%), not "fit to page". Use thin card if you can.',
  tools: 'You will need scissors and glue to make it, and two dice and some pencils to play.',
  smallPrint:
    '{icons} (creativecommons.org/licenses/by/3.0). Made with Foul Play, which is not affiliated with the owners of Clue or Cluedo.',
  notebook: 'Notebook sheets',
  rules: 'Rules',
  aboutRulings: 'A ruling is our answer to something that the original rulebook leaves open.',
  ruling: 'Ruling:',
  /** On a tab that is to be glued. */
  glue: 'glue',
  folding:
    'Cut on the solid lines. Fold each strip into a tent on the dashed ones, and glue one foot over the other. A small coin inside keeps it steady.',
});
