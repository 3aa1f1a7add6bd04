import { defineWords } from '../../i18n/catalogue.js';

export const uiWords = defineWords('ui', {
  product: 'Foul Play',
  tabTitle: '{title} · Foul Play',
  toHome: 'Foul Play home',
  /** The button that shuts a dialog. */
  close: 'Close',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'It is selected: copy it by hand.',
  notFound: 'Nothing to see here',
  noPage: 'There is no page at this address.',
  chooseGame: 'Choose a game',
  pageFailed: 'This page could not be shown',
  gamesAreSafe: 'Your games are safe on the server.',
  tryAgain: 'Try again',
  fileTooLarge: 'The file is larger than {megabytes, number} MB.',
  fileUnreadable: 'The file cannot be read. It may be a folder, or have been moved.',
  readerUnavailable: 'It could not be opened. Check your connection, reload the page and try again.',
});
