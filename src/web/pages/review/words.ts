import { defineWords } from '../../../i18n/catalogue.js';

export const reviewWords = defineWords('review', {
  title: 'Review a game',
  titleOf: 'Review: {edition}',
  invitation: 'Step through a game with every card face up, and see how it was won.',
  choose: 'Choose a record',
  chooseAnother: 'Open another record',
  drop: 'Or drop the file here. A record is the file that “Download the record” gives at the end of a game. It is read on this device, and sent nowhere.',
  fetching: 'Fetching the game…',
  /** `fault` begins with its place: "move 12: …". */
  stopsEarly: 'The review stops early, at {fault}',
  noMoves: 'The record has no moves to review.',
  unfinished: 'This record stops before the end of the game.',
  /** "Turn 7: Ann won." */
  outcome: '{time}: {ending}',

  replay: 'Replay',
  /** Labels the choice between the next two. */
  seeing: 'Seeing',
  everything: 'Everything',
  onlyKnown: 'Only what {who} knew',
  atThisMove: 'At this move',
  cards: 'Cards',
  log: 'Log',
  notebook: 'Notebook',
  notPlayable: 'A review cannot be played in.',

  back: 'Step back',
  forward: 'Step forward',
  /** Runs the replay, as on a music player. */
  play: 'Play',
  pause: 'Pause',
  /** A noun: it names the slider. */
  move: 'Move',
  when: '{time}, move {seen} of {moves}',
  dealt: 'The cards are dealt. Step on with the buttons, the slider or the arrow keys.',

  share: 'Keep or share it',
  link: 'Link to this review',
  localOnly: 'This server is open only to its own computer. To share further, send the record.',
  download: 'Download the record',
  tryAgain: 'Try again from here',
  tryAgainHint: 'Play on from this turn as {who}, against bots, in a fresh deal that fits what that player knew.',
  notDealt: 'The new game could not be started. Check your connection, and try again.',
});
