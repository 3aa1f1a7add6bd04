import { defineWords } from '../i18n/catalogue.js';

export const partyRefusalWords = defineWords('partyRefusal', {
  needsServer: 'A party needs a server that every phone can reach, and none answers.',
  noParty: 'This table is not a party.',
  notHere: 'That cannot be done at a party.',
  notInThisForm: 'That is not part of this form of party.',
  guestsOnly: 'Join the party first.',
  organiserOnly: 'Only the organiser can do that.',
  alreadyIn: 'This device has already joined the party.',
  removed: 'The organiser has removed you from the party.',
  full: 'The party is full: it takes {max} guests.',
  shut: 'The game has begun, and the organiser is letting nobody else in.',
  over: 'The party is over.',
  notOver: 'The party is still going on.',
  seats: 'A table of this edition has {min} to {max} seats.',
  seatTaken: 'That place is not free.',
  dealt: 'The cards are dealt, so everyone stays where they are.',
  nobody: 'Nobody is waiting to play.',
  roundUnderWay: 'A round is still being played.',
  noRound: 'No round is being played.',
  bellRung: 'The bell has rung, so the bots are playing this game out.',
  captainOnly: 'Only the captain can confirm that. In this round it is {name}.',
  audienceOnly: 'Only the audience can guess.',
  guessed: 'Your guess is already locked in.',
  badGuess: 'A guess must name one of each of the things asked for.',
});

/** A party's own lines in its chat. They are stored, so their codes and placeholders never change. */
export const partyNewsWords = defineWords('partyNews', {
  latecomer: '{name} has joined team {team}.',
  removed: 'The organiser has removed {name}.',
  bell: 'The bell has rung. Bots play the game out from what each player knew.',
});
