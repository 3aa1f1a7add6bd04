import { defineWords } from '../../../i18n/catalogue.js';

export const printWords = defineWords('print', {
  title: 'Print {title}',
  product: 'What to print',
  kit: 'The whole kit',
  kitHint: 'Board, cards, pieces, notebook sheets and rules.',
  poster: 'Board poster',
  posterHint: 'The board alone, on one large page, for a print shop.',
  paper: 'Paper',
  backs: 'Card backs',
  backsHint: 'For a printer that prints on both sides.',
  inkSaver: 'Save ink',
  inkSaverHint: 'Black lines on white.',
  download: 'Download the PDF',
  making: 'Making your PDF…',
  downloading:
    'Your PDF is downloading: {pages, plural, one {one page} other {# pages}}. Print it at actual size, not “fit to page”.',
  /** The name of the file, as is the next. */
  kitFile: '{title} kit',
  posterFile: '{title} poster',
  notLoaded: 'The PDF maker could not be loaded. Check your connection, and try again.',
  failed: 'The PDF could not be made ({cause}). Check your connection, and try again.',
});
