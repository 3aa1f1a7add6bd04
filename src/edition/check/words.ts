import { defineWords } from '../../i18n/catalogue.js';
import { NOUN, NOUNS } from '../nouns.js';

const THE_FIELD =
  '{field, select, title {The title} victim {The victim} name {The name} icon {The icon} text {The text} other {The {field}}}';

/** Names of fields, such as "format" and "board", are what a file holds, and stay in English. */
export const editionWords = defineWords('edition', {
  cell: 'cell {cell}',
  item: '{field}, number {number}',
  lineAndCell: 'line {line}, {cell}',
  notAnEdition:
    'This is not an edition, which has a format, game, title, suspects, weapons and rooms. If it is a cast sheet, make one from it in the editor or with "foulplay edition new --from".',
  isRecord: 'This is a record, not an edition.',
  isNotes: 'These are notes, not an edition.',
  newerFormat: 'This edition is in format {format}, newer than this Foul Play reads. Update it.',
  noFormat: 'The format is missing or unknown. Write "format: 1".',
  noGame: 'The game is missing.',
  unknownGame: 'There is no game called {name}.',
  writeGame: 'Write {lines}.',
  noTitle: 'The title is missing. Give the edition one.',
  unknownField: 'There is no field called {name}.',
  knownFields: 'Remove it, or use one of {fields}.',
  notText: `${THE_FIELD} must be text. If it holds a colon or a bracket, put it in quotes.`,
  tooLong: `${THE_FIELD} {text} is too long. Shorten it to {most} characters.`,
  unprintable: `${THE_FIELD} {text} holds a line break or a control code. Remove it.`,
  summary:
    '{packs}, for {spread, plural, =0 {{min} players} =1 {{min} or {max} players} other {{min} to {max} players}}',
});

export const cardFaultWords = defineWords('cardFault', {
  emptyColour: 'The colour is empty, since # begins a comment. Write it like "#a33" or "#aa3333", with the quotes.',
  notColour: '{text} is not a colour. Write it like "#a33" or "#aa3333", with the quotes.',
  noNameField: `This ${NOUN} has no name. Add "name", or put a name that holds a colon in quotes.`,
  noName: `This ${NOUN} has no name. Name it, or remove it.`,
  noPack: '"{pack}" is missing. List {min} to {max} names, like [One, Two].',
  packNotList: '"{pack}" is not a list. List {min} to {max} names, like [One, Two].',
  packSize: `{count, plural, =0 {There are no ${NOUNS}} one {There is # ${NOUN}} other {There are {count} ${NOUNS}}}, and an edition has {min} to {max}.`,
  add: 'Add at least {count}.',
  remove: 'Remove {count}.',
  repeated: `{name} repeats the ${NOUN} {first}. Rename one of them.`,
  unevenPacks: `{game} needs as many weapons as ${NOUNS} (rooms), but has {weapons} and {rooms}. Add or remove some.`,
  albumTooLarge: 'The pictures come to more than {megabytes} MB. Shrink them, or add them in the editor, which does.',
  pictureNotInline:
    'The picture of {name} must be a PNG or JPEG data: URI. Add it in the editor, or inline it with "foulplay edition show".',
  pictureTooLarge:
    'The picture of {name} is larger than {megabytes} MB. Shrink it, or add it in the editor, which does.',
  pictureDamaged: 'The picture of {name} is not a whole PNG or JPEG. Save it again as one.',
  pictureTooWide:
    'The picture of {name} is {width} by {height} pixels. Shrink it to {most} a side, or add it in the editor.',
  pictureUnreadable: 'The picture {file} is no use. {cause} Mend it, or remove "picture".',
  unknownEmblem: 'There is no emblem called {wanted}, so {given} stands in. The editor can search for one.',
});

export const passageFaultWords = defineWords('passageFault', {
  notList: '"passages" is not a list. Write it like [[Lobby, Roof]].',
  notInGame: '{game} has no secret passages. Remove them.',
  notPair: 'A passage is a pair of rooms. Write the list like [[Lobby, Roof]].',
  unknownRoom: 'A passage leads to {name}, which is not a room.',
  nameRoom: 'Name one of the rooms.',
  second: '{room} already has a passage. Keep one of them.',
  toItself: 'A passage leads from {room} to itself. Name another room.',
});

export const boardFaultWords = defineWords('boardFault', {
  notText: 'The board must be text. Write "board: |" and indent its rows below that.',
  empty: 'The board is empty. Draw it, or leave it out to have one made.',
  tooLong: "The board's text is far too long. Make it at most {most} by {most}.",
  tooLarge: 'The board is {width} wide and {height} high. Make it at most {most} by {most}.',
  shortRow: 'This row is shorter than the widest, so the rest of it is wall.',
  unknownLetter: '{symbol} stands for no room, since the last room is {last}. Change it, or add a room.',
  unknownSymbol: `{symbol} means nothing on a board. Use a room's letter, "." for a square, "#" for wall or "*" for the centre.`,
  roomMissing: '{room} is not on the board. Give it some cells ({letter}) and a door.',
  noDoor: '{room} has no door, so it cannot be reached. Put one ({letter}) on a square beside it.',
  strayDoor:
    'This door ({letter}) does not touch its room, {room}. Move it beside the room, or make it a plain square.',
  cutOffFromRooms: '{room} cannot be reached from the other rooms. Join its door to them with squares.',
  cutOffFromCentre: '{room} cannot be reached from the centre and its corridors. Join its door to them with squares.',
  noCentre: `The board has no centre, where the ${NOUNS} start. Add one (*).`,
  centreShut: 'The centre has no way out. Put a square beside it.',
});
