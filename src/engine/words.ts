import { defineWords } from '../i18n/catalogue.js';

/** Where a piece is. */
export const placeWords = defineWords('place', {
  off: 'off the board',
  centre: 'in the centre',
  room: 'in {room}',
  square: 'on square {square}',
});

export const walkWords = defineWords('walk', {
  turn: "{whoIs, select, you {Your turn.} other {{who}'s turn.}}",
  threw: '{whoIs, select, you {You} other {{who}}} threw {sum} ({one} and {other}).',
  entered: '{whoIs, select, you {You} other {{who}}} entered {room}.',
  stopped: '{whoIs, select, you {You} other {{who}}} stopped on square {square}.',
  stuck: '{whoIs, select, you {You} other {{who}}} had no step to take, and stayed put.',
});

/** Why a move is refused in any game. A reason has no full stop, because `cited` or `uncited` ends it. */
export const ruleWords = defineWords('rule', {
  cited: '{reason} (rule {rule}).',
  uncited: '{reason}.',
  over: 'The game is over.',
  watching: 'You are watching, not playing.',

  notDealt: 'The cards have not been dealt yet',
  dealtOnce: 'The cards are dealt only once',
  notYourTurn: "{whoIs, select, you {It is your turn} other {It is {who}'s turn}}",
  notRolled: 'Nobody has rolled the dice',
  twoDice: 'A throw is two dice, each from 1 to 6',
  inTheAir: 'The dice are in the air',
  rollFirst: 'Roll the dice before you move',
  thrown: 'The dice are thrown, so you must move by them',
  mustMove: 'You must move on every turn',
  noSuchRoom: 'There is no room called "{name}"',
  backAgain: 'A piece cannot leave {room} and come back in the same move',
  blocked: 'Other pieces block the way into {room}',
  tooFar: '{room} is more than {steps, plural, one {# step} other {# steps}} away',
  noSuchSquare: '"{name}" is not a square that can be stepped on',
  occupied: 'Another piece stands on {square}',
  sameSquare: 'A move cannot end on the square where it began',
  noWalk: 'No walk of exactly {steps, plural, one {# step} other {# steps}} ends on {square}',
  mustEnter: 'This throw can reach a location, so the move must enter one',
});
