import { defineWords } from '../../../i18n/catalogue.js';

export const padWords = defineWords('pad', {
  pages: 'Notebook pages',
  cards: 'Cards',
  turns: 'Turns',
  /** The page of likely solutions and good suggestions. */
  leads: 'Leads',
  notes: 'Notes',
  /** A player's name on its own, as a heading or a button. */
  player: '{whoIs, select, you {You} other {{who}}}',
  outdated: 'A newer Foul Play saved your marks. Reload to see them; until then nothing here is saved.',
  nobodys: 'This notebook is no player’s: anyone at this screen can read it, and its marks are not kept.',
  ownNotes: 'Your notes',
  ownNotesHint: 'Hunches, bluffs, who keeps asking about what… Only you can read this.',
  teamNotesHint: 'Hunches, bluffs, who keeps asking about what… Your whole team reads and writes here.',
  ownNotesFull: 'The page is full: it holds {most} characters.',
  working: 'Working it out…',
  solverFailed: 'The solver could not be started. Reload the page to try again; your notes are kept.',
  solved: '<b>Solved</b> {cards}',
  tooLarge: 'This deck is too large to work out in full. Every tick and cross is still certain.',
  tooLargeForOdds:
    'This deck is too large to work out in full, so the odds are an estimate. Every tick and cross is still certain.',
  why: 'Why?',
  reasons: 'Reasons',
  whyBack: 'Back from:',
  whyTurns: '{count, plural, one {Turn {turns} forces} other {Turns {turns} force}} this',
  noReasons: 'No short chain of reasons could be found for this.',
  help: 'Help',
  helpBarred: '{level} (not at this table)',
});

/** How much the notebook fills in. There is room for about six letters. */
export const helpWords = defineWords('padHelp', { paper: 'Paper', ticks: 'Ticks', logic: 'Logic', odds: 'Odds' });

export const packTitleWords = defineWords('padPack', { suspects: 'Suspects', weapons: 'Weapons', rooms: 'Rooms' });

/** In these, `owner` heads a column, `state` is one of the `padCell` messages, and `mark` one of `padMark`. */
export const gridWords = defineWords('padGrid', {
  whoHasWhat: 'Who has which card',
  caption: '{title}. Arrow keys move; Enter opens your marks.',
  card: 'Card',
  envelope: 'Envelope',
  faceDown: 'Face down',
  you: 'You',
  cards: '{count, plural, one {# card} other {# cards}}',
  cardsKnown: '{known} of {count, plural, one {# card} other {# cards}} known',
  cardsUnsure: '{count} or {more} cards{known, plural, =0 {} other {, # known}}',
  keyFaceDown: 'The cards that lie face down.',
  keyUnsure: 'This hand may have one card more.',
  column: '{owner}, {tally}',
  cell: '{card}, {owner}: {state}',
  markedCell: '{card}, {owner}: {state}; your mark: {mark}',
  /** `cell` is one of the two above. */
  litCell: '{cell}; used by the open reason',
  markBar: 'Mark {card}, {owner}',
  picked: '<b>{card}, {owner}:</b> {state}',
  closeMarks: 'Close the marks',
  rubOut: 'rub out',
  key: 'What the marks mean',
  keyEnvelope: 'The envelope. Under each player is the size of their hand.',
  keyYes: 'Has this card.',
  keyNo: 'Does not have it.',
  keyShown: '{whoIs, select, you {You have shown your} other {{who} has shown this}} card to this player.',
  keyUnseen: 'Showed someone a card on that turn, perhaps this one.',
  keyChance: 'The chance, in percent. Dotted if it may be a card that they showed.',
  keyOwn: 'A ringed mark is your own. Tap a box to make one, and tap it again to change it.',
  /** The keys are the same in every language. */
  keyboard:
    'By keyboard: arrows move, and Page Up and Page Down jump. <kbd>Y</kbd> ticks, <kbd>X</kbd> crosses, <kbd>M</kbd> means maybe, <kbd>1</kbd> to <kbd>3</kbd> number a box, and <kbd>Delete</kbd> rubs out. Where there is a “Why?”, <kbd>Q</kbd> asks it.',
});

/** What one box of the grid says of its card and its column's player. */
export const cellWords = defineWords('padCell', {
  unknown: 'not known',
  yours: 'yours',
  notYours: 'not yours',
  has: 'has it',
  lacks: 'does not have it',
  inEnvelope: 'in the envelope',
  ruledOut: 'ruled out',
  faceUp: 'face up',
  faceDown: 'lies face down',
  notFaceDown: 'does not lie face down',
  shownYours: 'has seen this card of yours',
  shownBy: 'was shown this card by {who}',
  mayHaveShown: '{state}; may have shown it on turn {turns}',
});

export const markWords = defineWords('padMark', {
  yes: 'tick',
  no: 'cross',
  maybe: 'question mark',
  one: 'one',
  two: 'two',
  three: 'three',
});

export const turnWords = defineWords('padTurn', {
  none: 'Nobody has made a suggestion yet.',
  /** Only the number is shown. What is in `unseen` is for screen readers. */
  number: '<unseen>Turn </unseen>{number}',
  conflict: 'Conflict',
  suggested: '{whoIs, select, you {You} other {{who}}} suggested <b>{cards}</b>.',
  accused: '{whoIs, select, you {You} other {{who}}} wrongly accused <b>{cards}</b>.',
  nobodyShowed: 'Nobody could show a card.',
  /** They were asked, and had no card to show. */
  passed: '{players} passed.',
  showed: '{whoIs, select, you {You} other {{who}}} showed {card}.',
  showedUnseen: '{whoIs, select, you {You} other {{who}}} showed a card.',
});

/** In these, `who` is the player whose notebook it is. */
export const leadWords = defineWords('padLead', {
  solution: 'The solution',
  likeliest: 'Likeliest solutions',
  likeliestEstimated: 'Likeliest solutions (estimate)',
  noOdds: 'There are no odds until the notes agree with each other.',
  oneDeal: 'Only one deal fits what {whoIs, select, you {you know} other {{who} knows}}.',
  exact: 'Exact odds, over all {count} deals that fit what {whoIs, select, you {you know} other {{who} knows}}.',
  estimated:
    'An estimate from a sample: about {count} deals fit what {whoIs, select, you {you know} other {{who} knows}}, too many to weigh each.',
  hugeCount: '10 to the power of {power}',
  whatToSuggest: 'What to suggest',
  aboutBits: 'The best for each room. Each bit that you learn halves your doubt.',
  suggestion: '{room}: {cards}',
  suggestionHere: '{room} ({whoIs, select, you {you are} other {{who} is}} here): {cards}',
  bits: '{bits, number, ::.00} bits',
});
