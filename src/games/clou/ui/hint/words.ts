import { defineWords } from '../../../../i18n/catalogue.js';

/** Each piece of advice is followed by the reasons that may be given for it. */
export const clouHintWords = defineWords('clouHint', {
  show: 'Show {card}.',
  onlyCard: 'It is the only card of the three that you hold.',
  seenAlready: '{who} has seen it already, and so learns nothing new.',
  shownBefore: 'You have shown it before, so your other cards stay secret.',
  keepRoom: 'Keep the room back: it costs them a journey to ask about it again.',
  neitherSeen: 'Nobody has seen either, so show this one whenever you can from now on.',

  suggest: 'Suggest {suspect} with {weapon}.',
  suggestIn: 'Suggest {suspect} with {weapon} in {room}.',
  look: 'The face-down card in {room} might be {cards}, which nobody can show you.',
  suggestThere: 'There, suggest {suspect} with {weapon}.',
  stillOpen: 'By your notebook, {cards} could still be in the envelope.',
  unanswerable: 'Nobody else can show {cards}, so any answer must be about the rest.',
  unanswerableRoom: 'Nobody else can show {room}, so any answer there is about a suspect or a weapon.',

  /** These three are the reasons for what the expert bot would do in the player's place. */
  expertAsks: 'By the odds, and by how the others have played, this gains you most and them least.',
  expertGoes: 'By the odds, and by how the others have played, that is the best room to ask in.',
  expertGambles: 'It is a gamble, but by how the others have played, waiting is a bigger one.',

  keepQuiet: 'Keep the solution to yourself.',
  out: 'You can no longer win, but you must still show cards when asked.',

  accuseNow: 'Accuse {cards} now.',
  accuseSoon: 'Accuse {cards} as soon as it is your turn.',
  solved: 'Your notebook allows no other solution.',

  end: 'End your turn: it is too soon to accuse.',
  watch: 'Watch who passes and who shows a card.',
  left: 'Your notebook still allows {suspects, plural, one {# suspect} other {# suspects}}, {weapons, plural, one {# weapon} other {# weapons}} and {rooms, plural, one {# room} other {# rooms}}.',
  bestGuess: 'The best guess is {cards}, at {chance}.',
});
