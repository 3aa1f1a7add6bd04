import { defineWords } from '../../../../i18n/catalogue.js';

export const actionWords = defineWords('action', {
  actions: 'Actions',
  choices: 'Choices',
  roll: 'Roll',
  end: 'End turn',
  endKey: 'End the turn',
  needsCards: 'That needs your cards: take the device and look at them first.',
  withheld: 'That is not on offer just now.',
  dice: 'Dice: {one} and {other}',
  enter: 'Enter {room}',
  toward: 'Toward {room}, {steps, plural, one {# step} other {# steps}} left',
  /** A phone leaves out what is `wide`. */
  towardButton: '<wide>Toward </wide>{room} <small>{steps, plural, one {# step} other {# steps}} left</small>',
  /** `goal` is what the room is to the player: "Your Where". */
  toGoal: '{destination}, {goal}',
  square: 'Square',
  squareNear: '{steps, plural, =1 {{square}, at the door of {room}} other {{square}, # steps from {room}}}',
  anotherSquare: 'Another square…',
  goThere: 'Go there',
  cancel: 'Cancel',
  change: 'Change',
  moreBelow: 'more below ↓',
});

export const promptWords = defineWords('prompt', {
  nobodyWins: 'Nobody wins.',
  wins: '{whoIs, select, you {You win!} other {{who} wins!}}',
  dealing: 'The cards are being dealt.',
  /** On a device that several players share, speaking to one of them. */
  addressed: '{who}: {prompt}',
  turn: '{whoIs, select, you {Your turn.} other {{who}’s turn.}}',
  moving: '{whoIs, select, you {Your turn} other {{who}’s turn}}: moving {steps}.',
  inRoom: '{whoIs, select, you {Your turn} other {{who}’s turn}}, in {room}.',
  threw: 'You threw {steps}: choose where to go.',
  /** "Roll the dice or attack." Each of the deeds knows whether it `opens` the sentence. */
  either: '{deeds}.',
  roll: '{opens, select, true {Roll} other {roll}} the dice',
  end: '{opens, select, true {End} other {end}} your turn',
  anyMove: 'Make your move.',
});
