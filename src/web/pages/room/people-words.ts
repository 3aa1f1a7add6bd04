import { defineWords } from '../../../i18n/catalogue.js';

export const peopleWords = defineWords('people', {
  people: 'People at the table',
  /** This and the next four are short facts beside a player’s name. */
  away: 'away',
  botPlaying: 'bot playing',
  program: 'program',
  muted: 'muted',
  removed: 'removed',
  mute: 'Mute',
  unmute: 'Unmute',
  remove: 'Remove',
  removeTitle: 'Remove {who}?',
  removeText:
    '{who} loses the seat and the chat, and can only watch. A bot plays the seat. Re-invite gives it out again.',
  takeBack: 'Take the seat back',
  handToBot: 'Hand to a bot',
  makeHost: 'Make host',
  alwaysPass: 'Always pass',
  linkWarning: 'Whoever opens this link plays as {who} and sees that hand. Share it with nobody else.',
  linkQr: 'QR code of {who}’s personal link',
  link: 'Personal link',
  linkIsLocal: 'This link works only on this computer. For other devices, start Foul Play with --lan.',
  move: 'Move to another device',
  moveTitle: 'Move {who} to another device',
  movedOne: 'Moved: take {who} off this device',
  movedWatch: 'Moved: only watch here',
  keep: 'Keep it here too',
  reinvite: 'Re-invite',
  reinviteTitle: 'Re-invite {who}',
  reinviteText:
    'For when {who} has lost the way back in. The old link and device will stop working. Since you could use the new link to peek, everyone is told that you made it.',
  newLink: 'Make a new link',
  done: 'Done',
});
