import { defineWords } from '../../../i18n/catalogue.js';

export const tableWords = defineWords('table', {
  menu: 'Menu',
  rules: 'Rules',
  where: 'Where is everyone?',
  keys: 'Keys',
  panels: 'Panels',
  cards: 'Cards',
  notebook: 'Notebook',
  log: 'Log',
  unread: '{count}<hidden> unread</hidden>',
  players: 'Players',
  you: 'You',
  seatTitle: '{who}: {piece}',
  hand: 'Your cards',
  caption: '{caption}:',
  seeBoard: 'See the board',
  seeReveal: 'See the reveal',
  board: 'The board',
  boardTab: 'Board',
  /** In place of the board, in a game without one. */
  tableTab: 'Table',
  obviousMoves: 'Make obvious moves for me',
  obviousMovesHint: 'Rolls when you can only roll, and shows a card when you have only one to show.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  /** Beside a number of face-down cards, in place of 1. */
  unknown: '?',
});

export const keyWords = defineWords('key', {
  single: 'Single-key shortcuts',
  choices: 'Go to the choices on offer',
  cards: 'Go to your cards',
  notebook: 'Go to the notebook',
  log: 'Go to the log',
  list: 'List these keys',
  listTip: 'Press question mark for the keys.',
  answerTip: 'Press G to answer.',
});

export const newsWords = defineWords('tableNews', {
  announcements: 'Announcements',
  skipped: 'The moves that the bots skipped through are in the log.',
  fromStart: 'Show from the start',
  recap: 'Since your last turn',
  putAway: 'Put away',
  onSquare: 'on {square}',
  room: '{room}: {contents}.',
  roomHere: '{room}, where you are: {contents}.',
  roomAway: '{room}, {steps, plural, one {# step} other {# steps}} away: {contents}.',
  nothing: 'nothing',
});
