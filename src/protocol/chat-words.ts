import { defineWords } from '../i18n/catalogue.js';

/** The table's own lines in its chat. They are stored, so their codes and placeholders never change. */
export const announcementWords = defineWords('announcement', {
  left: '{name} has left.',
  removed: 'The host has removed {name}.',
  muted: 'The host has muted {name}.',
  unmuted: '{name} may write again.',
  hurried: '{name} has asked for the game to move on.',
  silent: '{name} did not answer, so a bot is playing for them.',
  claimsHost: '{name} has asked to take over as host.',
  staysHost: '{name} is here, and remains the host.',
  newHost: '{name} is now the host.',
  askedForBot: '{name} has asked a bot to play for them.',
  away: '{name} is away, so a bot is playing for them.',
  back: '{name} is playing again.',
  botFinishes: 'A bot is finishing the game for {name}.',
  outOfTime: '{name} ran out of time, so a bot moves for them.',
  newLink:
    "The host has made a new link to {name}'s seat. Whoever opens it sees {name}'s cards, and the old link no longer works.",
  moveLimit: 'The game has reached the limit of {moves} moves, and ends with no winner.',
});
