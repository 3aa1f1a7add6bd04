import { defineWords } from '../../../i18n/catalogue.js';

export const clouRulebookWords = defineWords('clouRulebook', {
  settingUp: 'Setting up',
  pieces:
    'Everyone plays one suspect, and starts on a square in front of a door, each at a different room. The weapon tokens go in any rooms.',
  unplayed: 'A suspect whom nobody plays waits off the board until a suggestion names them.',
  solution:
    'One suspect, one weapon and one room are hidden, unseen: they are the solution. The other cards are mixed and dealt out to the left, beginning with the first player. Some hands may be a card larger.',
  firstPlayer:
    'Whoever had the latest birthday goes first, or you may draw lots. In a rematch, the deal and the first turn pass to the left.',
  suggesting: 'Suggesting',
  suggest:
    "When you have just entered a room, name a suspect and a weapon to go with it. That suspect's piece and that weapon's token join you there. You may name your own cards, to mislead or to narrow things down.",
  noSuggestion: 'You may end your turn without suggesting.',
  summoned: 'If a suggestion brings your piece to a room, you cannot suggest there on your turn: you must move first.',
  disproof:
    'Going left from you, the first player with any of the three cards shows you one, of their choice, in secret. Everyone sees who had none, and who showed.',
  afterShowing: 'A shown card ends your turn at once. If nobody has one, you may accuse or end your turn.',
  accusing: 'Accusing',
  accuse:
    'Once in the game, at any point of your own turn and from anywhere, you may name a suspect, a weapon and a room aloud. If they are the solution, you win.',
  wrongAccusation:
    'If not, you alone see the solution. You take no more turns and cannot win, but you still show cards to the others.',
  leavesBoard: 'If your piece is then on a square, it leaves the board, so that it blocks nobody.',
  lastPlayer: 'The last player left must still accuse rightly. If everyone is wrong, nobody wins.',
  unlikeClue: 'If you know classic Clue',
  unlikeAccusing:
    '<b>No accusing after a shown card.</b> You wait for your next turn, and a rival may get there first.',
  unlikeSummoned: '<b>No suggesting where you were summoned.</b> Everyone moves on every turn.',
  unlikeStart: '<b>You start at a door.</b> Suspects have no starting squares of their own.',
  unlikeDeal: '<b>Every card is dealt.</b> None lie face up, so hands can be uneven.',
  unlikeOutlasting: '<b>Outlasting the others is no win.</b> The last player left must still name the solution.',
  onPaper: 'At a real table',
  needed: '<b>You also need</b> two dice, and a pencil each.',
  paperDeal:
    '<b>The deal.</b> Sort the cards by their faces into suspects, weapons and rooms. Shuffle each pack face down, and slide its top card into the envelope. Then shuffle all the rest together and deal.',
  paperAccusation:
    '<b>An accusation.</b> Say it aloud, then look in the envelope alone. Lay the cards out if you are right; put them back if not.',
  paperHouseRules:
    '<b>House rules.</b> Agree on them before the deal. To remember that a piece was summoned, lay it on its side until its turn.',
  yourTurn: 'Your turn',
  turn: 'Throw the dice and move. If you enter a room, you may suggest.',
  turnWithPassages:
    'Either throw the dice and move, or take a secret passage from the room that you are in, with no dice. The passages join {passages}. If you enter a room either way, you may suggest.',
  /** The two ends of a secret passage. */
  passage: '{one} with {other}',
  /** Parts one passage from the next. */
  passages: '{earlier}; {passage}',
  aim: '{victim} has been murdered. Three hidden cards say who did it, with what, and where. Go from room to room, find out which cards the others hold, and be the first to name the three that nobody has.',
  aimWithoutVictim:
    'Somebody has been murdered. Three hidden cards say who did it, with what, and where. Go from room to room, find out which cards the others hold, and be the first to name the three that nobody has.',
  /** `missing` is a thing, such as "The birthday cake". */
  aimMissing:
    '{missing} has vanished. Three hidden cards say who took it, with what, and where it is. Go from room to room, find out which cards the others hold, and be the first to name the three that nobody has.',
  turnWithoutBoard: 'Suggest any suspect, with anything, in any room; or accuse. Play passes to the left.',
  presets: 'Ways to play',
  houseRules: 'House rules',
  houseRulesAreOurs: 'These are ours, and off unless you choose them.',
  credit:
    'Clou is a game by OHD Studios. The victim, Otto Iris, Hal F. Apple, the Clap and the four corner rooms come from its rulebook. The other cards, the board, the rulings, the house rules and this wording are ours.',
  doors:
    'One step takes you through a door, in or out. A piece in front of a door blocks it both ways. A room holds any number of pieces.',
  entering:
    'Entering a room ends your move, with steps to spare or not. Otherwise you must use the whole throw, and stopping on a square ends your turn. Play passes to the left.',
  noReturn: 'You cannot leave a room and come back into it in one move.',
  mustMove:
    'You must move on every turn. If you can neither reach a room nor use the whole throw, walk as far as you can. If you have no way to move at all, you stay where you are.',
});
