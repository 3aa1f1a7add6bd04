import { defineWords } from '../../../../i18n/catalogue.js';

export const clouSetupWords = defineWords('clouSetup', {
  faceDown: '{count, plural, =0 {None} one {# card} other {# cards}}',
  startingDoors: 'Starting doors',
  doorsHint: 'Each player starts in front of a door, and no two at the same room.',
  /** The label of a menu of doors. */
  startsAt: '{who} starts at',
  /** A door by its number on the map, and the room that it leads to. */
  door: '{number, number}: {room}',
  anyDoor: 'Any door',
  weaponsBegin: 'Where the weapons begin',
  anyRoom: 'Any room',
  whoFirst: 'Who goes first',
  firstHint: 'By the rules, whoever had a birthday most recently. To give yours, press the pencil by your name.',
  byBirthday: 'The most recent birthday',
  byLot: 'Draw lots',
});
