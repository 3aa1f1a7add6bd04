import { defineWords } from '../i18n/catalogue.js';

// Words in double quotes are the names of fields, and are not translated. A `fault` is a clause with no full stop.

export const moveFormWords = defineWords('moveForm', {
  notAnObject: 'A move must be an object with "by" and "type".',
  noType: 'The move has no "type".',
  noSuchType: 'There is no move of type {type}.',
  malformed: 'The {type} move is malformed: {fault}.',
});

export const setupFormWords = defineWords('setupForm', {
  rules: '"rules" must be an object, with a value for each house rule.',
  noSuchRule: 'This game has no rule called {name}. Its rules are {known}.',
  /** `fault` begins with the rule's name. */
  badRule: 'The rule {fault}.',
  seats: '"seats" must be a list of the players.',
  seatCount: 'This edition seats {min} to {max} players, not {count}.',
  badSeat: 'Player {number}: {fault}.',
  noSuchPiece: 'Player {number}: the edition has no piece called {name}.',
  pieceTaken: 'Player {number}: another player is {piece} already.',
});

export const recordFormWords = defineWords('recordForm', {
  empty: 'The record is empty.',
  tooLarge: 'A record may have at most {megabytes} MB and {moves} moves.',
  tooLong: 'A record may have at most {moves} moves.',
  cutOff: 'The record is cut off: its JSON stops in the middle.',
  notJson: 'This is not a record: its JSON has a mistake.',
  notJsonAt: 'This is not a record: its JSON has a mistake on line {line}.',
  newer: 'The record is in format {format}, which needs a newer version of Foul Play.',
  notARecord: 'This is not a record: it needs "format", a whole "edition", "seats" and a list of "moves".',
  noFormat: 'The record\'s "format" must be {format}, but is missing.',
  badFormat: 'The record\'s "format" must be {format}, but is {given}.',
});
