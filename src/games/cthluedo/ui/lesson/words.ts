import { defineWords } from '../../../../i18n/catalogue.js';

/** What the coach says, in order. Bo and Cy are the other players; cards and buttons must be named as on the screen. */
export const huntLessonWords = defineWords('huntLesson', {
  task: 'You are Miss Waite, and your cards hold a secret task: sacrifice Old Whateley, with the Trusty Revolver, in the Church Tower. Everyone has such a task, and one of them is hunting you.',
  roll: 'First you need that Revolver. One Weapon lies face down in each location. Press Roll.',
  enterStudio: 'Enter the Artist’s Studio: choose it on the board, or press its button.',
  takeBlind: 'You take a card before you see it. Take this one.',
  penguin: 'A Penguin. It can kill, but only your own How card wins. Keep it for now, and press End turn.',
  othersSearch: 'The others are searching too. You see who takes a card, but not which Weapon it is.',
  peeked:
    'Cy has played a Power to peek at your Where. Only Indomitable Will could stop it. All who hold a Power are asked, so asking gives nothing away. Press Pass.',
  rollAgain: 'Your turn again. Roll, and try next door.',
  enterLibrary: 'Enter the University Library.',
  swap: 'You can hold only one Weapon. Take this card, and the Penguin stays here; your notebook remembers where.',
  revolver: 'The Revolver! Now for the place. Press End turn.',
  neverLinger: 'Never linger in a location with an armed rival: it may be the very place that they need.',
  rollForTower: 'Roll, and make for the Church Tower.',
  enterTower: 'Enter the Church Tower.',
  leaveCard: 'You have the Weapon that you want, so leave this card alone. Press Pass.',
  summon:
    'Right Weapon, right place, no victim. Your Power works once, in anyone’s turn. Press Power, and summon Old Whateley to the Church Tower.',
  askedToCancel: 'Bo is asked whether to cancel it…',
  attack: 'There he stands. Press Attack.',
  lastChance: 'A victim gets one last chance to escape with a Power…',
  farewell: 'Your god is pleased. In a real game your rivals fight back, and a wrong killing costs you your Weapon.',
});
