import { at } from '../core/lists.js';
import { accept, type Outcome, problem, reasonOf, refuse, refuseAll } from '../core/refusal.js';
import { readDocument } from '../formats/document.js';
import { quote } from '../formats/names.js';
import { asWholeNumber, type Fields, isFields, type Path } from '../formats/values.js';
import { fileWords } from '../formats/words.js';
import type { Message } from '../i18n/message.js';
import { cardsOf, type Notes, type Player } from './notes.js';
import { type Names, readFact, readTriple, readTurn } from './read/entries.js';
import { MAX_FAULTS, Reader } from './read/reader.js';
import { readDeck, readPlayers } from './read/set-up.js';
import { notesFileWords } from './read/words.js';

export const MAX_NOTES_BYTES = 2 ** 20;
const MAX_TURNS = 2000;
const MAX_FACTS = 500;

const FIELDS = ['format', 'deck', 'players', 'me', 'hand', 'faceUp', 'solution', 'turns', 'facts'];

function readSeat(
  reader: Reader,
  fields: Fields,
  names: Names,
  players: readonly Player[],
): Pick<Notes, 'me' | 'hand'> {
  const hand = reader.cards(fields.hand, names.cards, ['hand']);
  if (fields.me === undefined || fields.me === null) {
    if (hand.length > 0) reader.fault(['hand'], notesFileWords.whoseHand());
    return { me: null, hand };
  }
  const me = reader.known(fields.me, 'player', names.players, ['me']) ?? null;
  if (me !== null && reader.faults.length === 0 && hand.length !== at(players, me).cards) {
    const { name, cards } = at(players, me);
    reader.fault([fields.hand ? 'hand' : 'me'], notesFileWords.wrongHand({ name, size: cards, count: hand.length }));
  }
  return { me, hand };
}

function readFields(reader: Reader, fields: Fields): Notes | undefined {
  const deck = readDeck(reader, fields.deck);
  if (!deck || reader.faults.length > 0) return undefined;
  const cards = cardsOf(deck);
  const faceUp = reader.cards(fields.faceUp, cards, ['faceUp']);
  const players = readPlayers(reader, fields.players, deck, faceUp.length);
  if (!players) return undefined;
  const names = { deck, cards, players: players.map(({ name }) => name) };
  const seat = readSeat(reader, fields, names, players);
  const twice = faceUp.find((card) => seat.hand.includes(card));
  if (twice !== undefined) reader.fault(['faceUp'], notesFileWords.faceUpAndHeld({ card: quote(twice) }));
  const solution = fields.solution ? readTriple(reader, fields.solution, names, ['solution']) : undefined;
  const turns = reader.list(fields.turns, ['turns'], MAX_TURNS, (turn, path) => readTurn(reader, turn, names, path));
  const facts = reader.list(fields.facts, ['facts'], MAX_FACTS, (fact, path) => readFact(reader, fact, names, path));
  return { deck, players, ...seat, faceUp, turns, facts, ...(solution && { solution }) };
}

function placeOf([field, index]: Path, line: number): Message {
  if (typeof index !== 'number' || (field !== 'turns' && field !== 'facts')) return fileWords.line({ line });
  return (field === 'turns' ? notesFileWords.inTurn : notesFileWords.inFact)({ number: index + 1, line });
}

/** Reads notes from YAML or JSON. Whether any deal fits them is for `solve` or `findConflict` to say. */
export function readNotes(text: string): Outcome<Notes> {
  const document = readDocument(text, MAX_NOTES_BYTES);
  if (!document.ok) return document;
  const { data, lineOf } = document.value;
  if (!isFields(data)) return refuse('malformed', notesFileWords.notNotes());
  const format = asWholeNumber(data.format ?? 1) ?? 0;
  if (format > 1) return refuse('newer-format', notesFileWords.newer({ format }));
  if ('moves' in data || 'game' in data)
    return refuse('malformed', 'moves' in data ? notesFileWords.aRecord() : notesFileWords.anEdition());
  const reader = new Reader();
  if (format < 1) reader.fault(['format'], notesFileWords.format());
  const fields = reader.fields(data, FIELDS, [], 'deck');
  const notes = fields && readFields(reader, fields);
  if (notes && reader.faults.length === 0) return accept(notes);
  const problems = reader.faults
    .slice(0, MAX_FAULTS)
    .map((fault) => problem(reasonOf(fault), placeOf(fault.path, lineOf(fault.path))));
  return refuseAll('malformed', problems);
}
