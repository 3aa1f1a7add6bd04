import { defineWords } from '../../../i18n/catalogue.js';

export const botWords = defineWords('bots', {
  remarks: 'Bots make remarks',
  /** What a screen reader hears in place of a speech bubble. */
  says: '{who} says: {remark}',
  /** A button, offered after two wins in a row, that starts a game against the next level. */
  tryNext:
    '{level, select, easy {Try easy bots} medium {Try medium bots} hard {Try hard bots} other {Try expert bots}}',
  twoWins: 'That is two wins running.',
});

/** Light asides that bots make at the table. A homebody is cosy, a shadow sociable, and a loner curt. */
export const remarkWords = defineWords('remark', {
  /** After throwing 2 or 3. */
  lowThrow: '{style, select, homebody {No hurry. I like it here.} shadow {Wait for me!} other {These dice hate me.}}',
  /** After throwing 12. */
  highThrow:
    '{style, select, homebody {All that way? My poor feet.} shadow {Here I come!} other {Catch me if you can.}}',
  /** Other pieces block its way. */
  stuck: '{style, select, homebody {I shall just sit down, then.} shadow {How cosy this is!} other {Out of my way.}}',
  /** On entering its favourite room. */
  home: 'Ah, my favourite place.',
  /** Another player's suggestion has moved its piece to their room. */
  summoned:
    '{style, select, homebody {And I had just put the kettle on.} shadow {You called? How nice!} other {I had other plans.}}',
  /** After its own wrong accusation. */
  wrong:
    '{style, select, homebody {Oh dear. I need a cup of tea.} shadow {Forget that I said that, friends.} other {Not a word, anyone.}}',
  /** After it has killed another player's cultist. */
  killed: '{style, select, homebody {Mind the carpet.} shadow {Nothing personal, friend.} other {Quieter already.}}',
  /** Another player has cancelled its Power. */
  thwarted: '{style, select, homebody {How rude.} shadow {I thought we were friends!} other {I will remember that.}}',
});
