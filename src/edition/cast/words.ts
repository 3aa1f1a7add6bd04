import { defineWords } from '../../i18n/catalogue.js';

/** The headings that a sheet may have are English. */
export const castSheetWords = defineWords('cast', {
  row: 'row {row}',
  noHeadings: 'The sheet has no headings that name its suspects, weapons and rooms.',
  noSuchColumn: 'No column is headed {headings}.',
  found: 'Its columns are {headings}.',
  noColumn: 'There is no column of {packs}.',
  headColumns: 'Head three columns Suspects, Weapons and Rooms (or Cultists, Weapons and Locations).',
  secondColumn: 'This is a second column of {pack}. Make the two into one.',
  date: 'The spreadsheet made a date, {date}, of this. Type it again after an apostrophe.',
  error: 'This holds the error {error}, not a name. Mend its formula, or type the name.',
  formula: 'The formula {formula} was saved without its result. Open the sheet and save it again.',
  pastLastColumn: '{text} is past the last column. Put a name that holds {delimiter} in double quotes.',
  openQuote: 'A double quote is not closed at the end of its cell. Close it, or write "" for a quote inside a name.',
  tooManyRows: 'The sheet has more than {most} rows.',
  tooMuchText: 'The sheet is larger than {kilobytes} kB of text.',
  tooLarge: 'The sheet is larger than {megabytes} MB.',
});
