import { defineWords } from '../../../i18n/catalogue.js';

/** What happens in Clou. `who` and `to` are players, and `triple` is the message of that name. */
export const clouEventWords = defineWords('clouEvent', {
  /** `article` is what the weapon's name begins with; `lowered` is that name with "the" for "The". Both are for English: a translation has just {weapon}. */
  triple: '{suspect} with {article, select, none {the {weapon}} the {{lowered}} other {{weapon}}} in {room}',
  dealt: 'Three cards went face down in the centre, and the rest were dealt.',
  dealtSome: 'Three cards went face down in the centre, and the hands were dealt.',
  faceDown: '{count, plural, one {A card lies} other {Cards lie}} face down in {rooms}.',
  faceUp: 'Face up for all to see: {cards}.',
  looked: '{whoIs, select, you {You} other {{who}}} looked at the face-down card in {room}.',
  lookedAtThis: '{whoIs, select, you {You} other {{who}}} looked at the face-down card in {room}: {card}.',
  /** Another player has shown a card already, and this one must too. */
  showsToo: '{whoIs, select, you {You have} other {{who} has}} a card to show too.',
  drew: '{whoIs, select, you {You} other {{who}}} drew {count, plural, =0 {no cards} other {{cards}}}.',
  passage: '{whoIs, select, you {You} other {{who}}} took the secret passage from {from} to {into}.',
  suggested: '{whoIs, select, you {You} other {{who}}} suggested {triple}.',
  summoned: 'That brought {whoIs, select, you {you} other {{who}}} into the room.',
  nobodyDisproved: 'Nobody could disprove it.',
  passed: '{players} could not disprove it.',
  showed: '{whoIs, select, you {You} other {{who}}} showed {toIs, select, you {you} other {{to}}} a card.',
  showedThis: '{whoIs, select, you {You} other {{who}}} showed {toIs, select, you {you} other {{to}}} a card: {card}.',
  accusedRightly: '{whoIs, select, you {You} other {{who}}} accused {triple}. That is right!',
  accusedWrongly:
    '{whoIs, select, you {You accused {triple}. That is wrong: no more turns for you.} other {{who} accused {triple}. That is wrong: no more turns for {who}.}}',
  sawSolution: '{whoIs, select, you {You} other {{who}}} looked at the solution in private: {triple}.',
  won: '{whoIs, select, you {You} other {{who}}} won! It was {triple}.',
  nobodyWon: 'Everyone accused wrongly, so nobody won. It was {triple}.',
});

/** Why a move is refused. None has a full stop, because the rule's number may follow. */
export const clouRuleWords = defineWords('clouRule', {
  startEach: 'Each player needs one starting square',
  startAtDoor: 'Players start in front of a door, and "{name}" is not there',
  startApart: 'No two players may start at the same room',
  solution: 'The solution must be one suspect, one weapon and one room, in that order',
  handEach: 'Each player needs one hand',
  dealAll: 'Every card outside the solution must be dealt, once',
  dealFairly:
    'Dealing from the first player gives {whoIs, select, you {you} other {{who}}} {count, plural, one {# card} other {# cards}}',
  first: 'The first player must be one of the seats',
  weaponTokens: 'Each weapon token must be put in one of the rooms',
  moved: 'You have had your move this turn',
  hemmedIn: 'Other pieces leave you no step to take',
  noPassage: 'You are not in a room with a secret passage',
  suggested: 'You have made your suggestion this turn',
  summoned: 'You were brought here by a suggestion, so you must move first',
  sameRoom: 'You must move to another room before you suggest',
  noRoom: 'You must enter a room to suggest',
  showFirst: '{whoIs, select, you {You} other {{who}}} must show a card first',
  nothingToDisprove: 'There is no suggestion to disprove',
  out: 'After a wrong accusation you take no more turns',
  noSuchSuspect: '"{name}" is not one of the suspects',
  noSuchWeapon: '"{name}" is not one of the weapons',
  noSuchRoom: '"{name}" is not one of the rooms',
  noBoard: 'There is no board, so nobody throws dice or moves',
  nothingStands: 'There is no board, so the deal has no "starts" or "weapons"',
  suggestFirst: 'You must suggest or accuse before your turn ends',
  nameRoom: 'With no board, a suggestion names a room as well',
  roomIsGiven: 'A suggestion is about the room that you are in, so it names no "room"',
  faceDownNeedsBoard: 'Face-down cards lie in rooms, so they need a board',
  faceDownNeedsRooms: 'Each face-down card needs a room of its own, and there are {rooms} rooms, not {count}',
  faceDownLeavesNone:
    'Every player needs a card, so with {players} players at most {most, plural, one {# card} other {# cards}} may lie face down',
  faceDownCount: 'The deal must put {count, plural, one {# card} other {# cards}} face down, each in a different room',
  faceUpCount: 'The deal must have a "faceUp" list of {count, plural, one {# card} other {# cards}}',
  noFaceDown: 'No card lies face down at this table',
  noFaceUp: 'No card lies face up at this table',
  wrongCard: 'The card shown must be one of the three suggested, from your own hand',
});
