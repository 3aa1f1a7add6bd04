import { defineWords } from '../../i18n/catalogue.js';

export const appWords = defineWords('app', {
  storage:
    '{trouble, select, full {This browser’s storage is full.} other {This browser does not let the page save games.}} You can play on, but closing or reloading the page will lose your moves. “My games” can export them to a file.',
});
