import { defineWords } from '../../../i18n/catalogue.js';

export const gamesWords = defineWords('myGames', {
  title: 'My games',
  lead: 'Every game that this browser has a seat in.',
  none: 'There are none yet.',
  chooseGame: 'Choose a game',
  asLastSeen: 'The server cannot be reached, so its games are shown as they were last seen.',
  waiting: '{stage, select, lobby {In the lobby} other {Round {round, number}, others to play}}',
  /** `when` is a date and time. */
  due: 'Move by {when}',
  youWon: 'You won',
  won: '{name} won',
  botWon: 'A bot won it for you',
  nobodyWon: 'Nobody won',
  where: '{when} · {place, select, local {On this device} hosted {On the server} other {No longer on the server}}',
  resume: 'Resume',
  review: 'Review',
  more: 'More for {title}, {when}',
  rematch: 'Rematch',
  download: 'Download the record',
  exportGame: 'Export, to go on elsewhere',
  delete: 'Delete',
  deleteTitle: 'Delete this game of {title}?',
  deleteLocal: 'Its moves, notes and result will be gone for good.',
  deleteHosted: 'It leaves this list and your record. The server keeps it, and its link still opens your seat.',

  /** Wins and losses, not a game's file. */
  record: 'Your record against the bots',
  tally: '{played, plural, =0 {–} other {{won, number} of #}}',
  recordHint: 'Games won, of those finished. One that a bot finished for you is no win.',

  keeping: 'Keep them safe',
  persisted: 'This browser has promised to keep what is saved here.',
  mayBeCleared: 'A browser may clear a site that you have not opened for a week, unless it is on your home screen.',
  oneFile: 'One file holds all your games, editions, notes and settings. It opens your seats, so keep it to yourself.',
  exportAll: 'Export everything',
  import: 'Import a file',
  importTitle: 'Import this file?',
  importReplaces:
    'Games and saved editions are added to those here. Your settings, the edition in the maker and the companion’s game are replaced where the file has its own, so export first if you want to keep them.',
  importAnyway: 'Import',
  imported: 'Imported, with {count, plural, =0 {no new games} one {# new game} other {# new games}} for this device.',
  partlyImported: 'The games were imported, but this browser’s storage would not take all of the rest.',
  notAnExport: 'This file was not made by “Export everything”, or it is damaged. Nothing was imported.',
  isRecord: 'This is the record of one game. Open it with “Review a game” on the home page.',
  newerExport: 'This file comes from a newer Foul Play. Reload the page while online, then try again.',
  notOffline: 'Not yet ready to play offline. That takes a minute online, at an https address.',
});
