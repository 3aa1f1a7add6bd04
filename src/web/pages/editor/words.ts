import { NOUN, NOUNS } from '../../../edition/nouns.js';
import { defineWords } from '../../../i18n/catalogue.js';

export const editorWords = defineWords('editor', {
  title: 'Make your own edition',
  lead: 'Names are all it takes. Your draft stays in this browser.',
  notKept: 'This browser has no room to keep your draft. Download it before you leave.',
  drop: 'Drop a spreadsheet or an edition, photos named after their cards, or one photo on its card',
  undo: 'Undo',
  redo: 'Redo',
  open: 'Open',
  download: 'Download',
  menu: 'Menu',
  startEmpty: 'Start again from nothing',
  startFrom: 'Start from {game}',
  startedAgain: 'Started again. Undo brings your draft back, and so does “My editions” in the menu.',
  opened: 'Opened {file}.',
  notOpened: '{file} was not opened, and your draft is as it was.',
  pasted: 'The pasted names are in their lists.',
  listed: 'The names are in their lists.',
  notUnicode: 'The file is not UTF-8, and was read as {codePage}. Look over its names.',
  more: '{count, plural, one {And # more.} other {And # more.}}',
  checkThese: 'Check these:',
  dismiss: 'Dismiss',
  crime: 'The crime',
  game: 'Game',
  editionTitle: 'Title',
  victim: 'Victim (optional)',
  cast: 'The cast',
  useSheet: 'Use a spreadsheet',
  castHelp: 'Type or paste the names, or use any spreadsheet, such as a staff list.',
  /** Above the buttons "An office", "A home" and "A school". */
  borrow: `Borrow the ${NOUNS} of`,
  /** The same. `noun` is the game's word for a room. */
  borrowBoth: `Borrow the weapons and ${NOUNS} of`,
  nameCount: '{count, plural, =0 {{min} to {max}, one a line} other {# of at most {max}}}',
  tooFewNames: '{count} of at least {min}',
  atLine: 'Line {line}: {reason}',
  atCell: 'Cell {cell}: {reason}',
  unnamedRoom: '{noun, select, location {Location} other {Room}} {number}',
  /** What is inside `detail` is left out on a narrow screen. */
  readyWith: '<b>Ready</b><detail>: {summary}</detail>',
  toDo: '<b>{count, plural, one {# thing} other {# things}} to do</b>',
  toDoFirst: '{count, plural, one {# thing} other {# things}} to do first',
  print: 'Print',
  play: 'Play',
});

export const cardEditorWords = defineWords('cardEditor', {
  heading: 'The cards',
  help: 'Choose one to change it. Photos find their own cards if their files are named after them.',
  name: 'Name',
  underPhoto: 'The emblem shows once the photo is removed.',
  pack: '{noun, select, suspect {Suspect cards} cultist {Cultist cards} weapon {Weapon cards} location {Location cards} other {Room cards}}',
  change: `Change the ${NOUN} {name}`,
  done: 'Done',
  flavour: 'A line of flavour (optional)',
  flavourExample: 'Never at his desk.',
  colour: 'Colour',
  otherColour: 'Another colour',
  emblem: 'Emblem',
  search: 'Search for an emblem',
  /** Emblems are found by their English names. */
  searchExample: 'cat, guitar, coffee…',
  ideas: 'Some ideas, out of more than {count, number}.',
  found: '{count, plural, =0 {None found. Try a simpler word, in English.} other {# found.}}',
});

/** In the order of the suspects' first colours. */
export const colourWords = defineWords('colour', {
  red: 'Red',
  blue: 'Blue',
  yellow: 'Yellow',
  green: 'Green',
  purple: 'Purple',
  orange: 'Orange',
  teal: 'Teal',
  pink: 'Pink',
  brown: 'Brown',
  lime: 'Lime',
  navy: 'Navy',
  grey: 'Grey',
});

export const photoWords = defineWords('photo', {
  add: 'Add a photo',
  change: 'Change the photo',
  remove: 'Remove the photo',
  crop: 'Crop the photo',
  cropped: 'The photo as it is cropped',
  zoom: 'Zoom',
  across: 'Left to right',
  down: 'Top to bottom',
  use: 'Use this photo',
  privacy: 'Only this square is kept, without the date, place or camera that the file records.',
  tooLarge: 'That photo is larger than {megabytes} MB. Choose a smaller one.',
  unreadable: 'This browser cannot read that file as a photo. Try a JPEG or a PNG.',
  heic: 'It is a HEIC photo, which this browser cannot read. Add it in Safari or from your iPhone, or export it as a JPEG first.',
  notUsed: '{file} was not opened. {reason}',
  addMany: 'Add photos',
  tooMany: 'Add at most {most} photos at once.',
  reading: 'Reading photo {number} of {count}…',
  placed: '{count, plural, one {The photo is on its card.} other {# photos are on their cards.}}',
  waiting: '{count, plural, one {# photo is} other {# photos are}} named after no card, and will wait above the cards.',
  spares: '{count, plural, one {# photo has} other {# photos have}} no card',
  giveTo: 'Put it on…',
  hasOne: '{name} (has a photo)',
  discard: 'Discard the photo {name}',
});

export const sheetWords = defineWords('sheet', {
  title: 'Check the names',
  help: 'Say which column is what. Two columns of one kind are joined, as a first name and a last.',
  /** Of a workbook. */
  tab: 'Tab',
  letters: 'Letters',
  guessed:
    'The file does not say how its letters are coded. If the names look wrong, choose the reading that is right.',
  reading: '{sample} ({codePage})',
  headed: 'The sheet has a row of headings',
  column: 'Column {letter}',
  unused: 'Not used',
  chosen: '{count} of {found} ticked.',
  tooMany: 'There are {found}, and at most {max} fit. Ticked: {count}.',
  choose: `Tick the ${NOUNS} that you want, {max} at most.`,
  cutShort: 'Only the first {most, number} names are offered.',
  all: 'Tick all',
  first: 'Tick the first {max}',
  none: 'Untick all',
  use: 'Use these names',
});

export const shelfWords = defineWords('shelf', {
  title: 'My editions',
  open: 'My editions{count, plural, =0 {} other { (# more)}}',
  help: '{count, plural, =0 {When you start or open another edition, this one is kept here.} other {Open one, and the edition that you are making takes its place here.}}',
  contents:
    '{game}: {cards, plural, one {# card} other {# cards}}{photos, plural, =0 {} one {, # photo} other {, # photos}}',
  remove: 'Delete {title}',
  opened: 'Opened. Your other editions are in “My editions”.',
  full: 'This browser has no room for another edition. Download one from “My editions”, then delete it there.',
});

export const painterWords = defineWords('painter', {
  heading: 'The board',
  picture: 'The board, with {rooms}',
  newBoard: 'New board',
  paint: 'Paint',
  done: 'Done painting',
  playable: 'It can be played, but:',
  board: 'Board',
  help: 'Tap a cell or drag out a rectangle. By keyboard, the arrows move, Shift with them marks a rectangle, and Space paints.',
  brush: 'Brush',
  corridor: 'Corridor',
  door: 'Door',
  wall: 'Wall',
  centre: 'Centre',
  doorOf: 'Door of {room}',
  notRoom: 'Not a room',
  /** Where the cursor is, and what is painted there. */
  at: '{cell}: {content}',
  marked: '{from} to {cell}: {content}',
  noDoorHere: '{cell}: {content}. A door goes on a square beside its room.',
  columns: 'Columns',
  rows: 'Rows',
  zoom: 'Zoom in',
  passages: 'Secret passages',
  passageFrom: 'From {room}',
  noPassage: 'None',
});

/** Ready-made names for cards, one to a line and eight to a list. */
export const settingWords = defineWords('setting', {
  office: 'An office',
  officeWeapons:
    'Stapler\nCold Coffee\nLanyard\nKeyboard\nOffice Chair\nSpreadsheet\nStale Doughnut\nFire Extinguisher',
  officeRooms: 'Lobby\nKitchen\nBoardroom\nArchive\nServer Room\nRoof\nCar Park\nMailroom',
  home: 'A home',
  homeWeapons: 'Rolling Pin\nTV Remote\nStray Lego\nFruitcake\nVacuum Cleaner\nSlippers\nFrying Pan\nTeapot',
  homeRooms: 'Kitchen\nLiving Room\nBathroom\nAttic\nGarden\nGarage\nBedroom\nShed',
  school: 'A school',
  schoolWeapons: 'Ruler\nHomework\nTrombone\nDictionary\nFootball\nScissors\nGlobe\nWhistle',
  schoolRooms: 'Classroom\nLibrary\nGym\nCanteen\nScience Lab\nPlayground\nArt Room\nStaffroom',
});
