import { defineWords } from '../i18n/catalogue.js';

export const lobbyRefusalWords = defineWords('lobbyRefusal', {
  tooFew: 'This game needs at least {min} players. Bots count.',
  nameTaken: 'There is already a {name} at this table. Choose another name.',
  playersChanged: 'The players have just changed. Order the seats again.',
  editionTooSmall: 'That edition seats only {max}. Remove someone first.',
  seatCount: 'This edition seats {min} to {max} players, not {count}.',
  pieceTwice: 'Two seats cannot both be {piece}.',
  rematchTooSoon: 'A rematch must wait until this game is over.',
  startsInCentre: 'In {game} everyone starts in the centre.',
  notAtDoor: '{square} is not a square in front of a door.',
  startTaken: '{name} already starts at that room.',
  noSuchPiece: 'This edition has no piece called "{piece}".',
  pieceTaken: '{name} has already chosen {piece}.',
  notABot: '{name} is a person, not a bot.',
  full: 'The table is full: this edition seats {max}.',
  weaponsByChance: 'In {game} the Weapons are hidden by chance.',
  roomForEachWeapon: 'Give a room, or none, for each of the {count} weapons.',
  noSuchRoom: 'This edition has no room called "{room}".',
  fixedByDeal: 'House rules, the first player and the weapons are fixed once the cards are dealt.',
  begun: 'The game has already begun.',
});

export const seatRefusalWords = defineWords('seatRefusal', {
  hostOnly: 'Only the host can do that.',
  seatedOnly: 'Only someone with a seat at this table can do that.',
  gone: 'That player is no longer at the table.',
  notYours: 'That seat is not yours.',
  isBot: '{name} is a bot.',
  noTakeovers: 'This table has no takeovers.',
  keepsSeat: '{name} is here, and keeps the seat.',
  needsNoLink: '{name} is here, and needs no new link.',
  inviteFromRematch: "Invite {name} from the rematch's table.",
  wrongToken: 'That token holds no seat at this table.',
  needsToken: 'A move needs its seat\'s token, as "Authorization: Bearer TOKEN".',
});

export const playRefusalWords = defineWords('playRefusal', {
  notPlaying: 'No game is being played at this table now.',
  stale: 'The game moved on before that move arrived, so it was not made.',
  notBegun: 'The game has not begun.',
  keyReused: 'That key has been used for another move.',
  byChance: 'Only the table makes the moves of chance.',
  anotherSeat: 'That move belongs to another seat.',
  closed: 'The table reached its limit on moves and is closed.',
  botPlays: 'A bot is playing this seat. Take it back first.',
  noQuestion: 'No question is open to the table.',
  recordIsSecret: 'The record holds every secret, so nobody may have it until the game is over.',
  typeByChance: 'Only the table makes {type} moves.',
});

export const requestRefusalWords = defineWords('requestRefusal', {
  noStorage: 'The server cannot reach its storage just now. The game is safe: try again in a moment.',
  internal: 'Something went wrong in the server. Its log says what.',
  notOpen: 'The table is not open on this connection.',
  tooManyOnlookers: 'This table has too many onlookers.',
  noSuchCode: 'No table has that code. Check it, and try again.',
  noSuchTable: 'There is no such table. Check the link: old tables are cleared away.',
  tooManyWaiting: 'Too many requests are waiting.',
  notAnObject: 'The request must be a JSON object.',
  malformed: 'The request is malformed: {fault}.',
  noSuchField: 'There is no field called {field}. {hint}',
});
