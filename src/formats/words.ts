import { defineWords } from '../i18n/catalogue.js';

export const quoteWords = defineWords('quote', {
  /** What a user typed. Other messages leave the quotation marks to this one. */
  text: '"{text}"',
  didYouMean: 'Did you mean {name}?',
});

export const fileWords = defineWords('file', {
  line: 'line {line}',
  empty: 'The file is empty.',
  notText: 'The file is not text: it is binary, or damaged. Save it as UTF-8 text.',
  controlCode: 'The file is not text: line {line} holds an invisible control code. Retype that line.',
  tooLong: 'The file is too large: the limit is {most} kB.',
  tooManyLines: 'The file is too large: it has too many lines.',
  tooManyTokens: 'The file is too large: it has more than {most} words and signs.',
  tooDeep: 'The file is too large: it is nested more than {most} deep.',
  tooManyAliases: 'The file is too large: its aliases expand to too much.',
  unknownAlias: '{alias} refers to nothing above it. If it is a name, put it in quotes.',
  keyNotPlain: 'A field needs a plain name before its colon.',
  keyTwice: '{key} is given twice. Keep one of them.',
  secondDocument: 'A second document begins here. Keep each in a file of its own.',
  /** `cause` is the YAML library's own English, and may be left out. */
  syntax:
    'This is not valid YAML or JSON ({cause}). {kind, select, TAB_AS_INDENT {Indent with spaces.} BLOCK_AS_IMPLICIT_KEY {Put a name that holds a colon in quotes, and line up the fields.} BAD_SCALAR_START {Put the name in quotes.} other {Check the brackets, quotes and indents, and that the file is whole.}}',
  workbookDamaged: 'The file is not a whole xlsx, xls or ods workbook. Save it again as xlsx or CSV.',
  workbookLocked: 'The workbook has a password. Save a copy without one.',
  workbookTooLarge: 'The workbook is too large. Copy the three columns to the top of a new one.',
});

/** Clauses that follow a colon: "The move is malformed: …". */
export const schemaWords = defineWords('schema', {
  /** In place of a field's name, when the fault is in the whole of what was sent. */
  whole: 'it',
  /** In place of a value that is too large to quote. */
  aList: 'a list',
  anObject: 'an object',
  either: '{one} or {another}',
  unknownField: 'it has an unknown field, {field}',
  missing: '{field} is missing',
  wrongType:
    '{field} must be {type, select, string {text} number {a number} int {a whole number} boolean {true or false} array {a list} tuple {a list} object {an object} other {{type}}}, not {given}',
  wrongValue: '{field} must be {allowed}, not {given}',
  tooSmall:
    '{type, select, array {{field} must list at least {least}} string {{field} must have a length of at least {least}} other {{field} must be at least {least}}}',
  tooBig:
    '{type, select, array {{field} must list at most {most}} string {{field} must have a length of at most {most}} other {{field} must be at most {most}}}',
  /** `cause` is the schema's own English. */
  other: '{field} {cause}',
});
