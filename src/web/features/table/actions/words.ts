import { defineWords } from '../../../../i18n/catalogue.js';

export const actionWords = defineWords('action', {
  actions: 'Actions',
  choices: 'Choices',
  roll: 'Roll',
  end: 'End turn',
  endKey: 'End the turn',
  needsCards: 'That needs your cards: press Pass the device first.',
  withheld: 'That is not on offer just now.',
  dice: 'Dice: {one} and {other}',
  enter: 'Enter {room}',
  toward: 'Toward {room}, {steps, plural, one {# step} other {# steps}} left',
  /** On a button: a room to enter, or to walk toward. */
  destination:
    '{steps, plural, =0 {<small>Enter</small> {room}} one {{room} <small># step left</small>} other {{room} <small># steps left</small>}}',
  /** Shows the rooms that are further off. */
  further: 'Further…',
  /** `goal` is what the room is to the player: "Your Where". */
  toGoal: '{destination}, {goal}',
  square: 'Square',
  squareNear: '{steps, plural, =1 {{square}, at the door of {room}} other {{square}, # steps from {room}}}',
  anotherSquare: 'Another square…',
  goThere: 'Go there',
  cancel: 'Cancel',
  change: 'Change',
  /** The bots play on without a pause until it is the player's turn. */
  hurry: 'Skip ahead',
});

export const promptWords = defineWords('prompt', {
  nobodyWins: 'Nobody wins.',
  wins: '{whoIs, select, you {You win!} other {{who} wins!}}',
  botWins: '{whoIs, select, you {The bot that played for you wins.} other {The bot that played for {who} wins.}}',
  dealing: 'The cards are being dealt.',
  /** On a device that several players share, speaking to one of them. */
  addressed: '{who}: {prompt}',
  turn: '{whoIs, select, you {Your turn.} other {{who}’s turn.}}',
  moving: '{whoIs, select, you {Your turn} other {{who}’s turn}}: moving {steps}.',
  inRoom: '{whoIs, select, you {Your turn} other {{who}’s turn}}, in {room}.',
  threw: 'You threw {steps}: choose where to go.',
  roll: 'Roll the dice.',
  end: 'End your turn.',
  anyMove: 'Make your move.',
});
