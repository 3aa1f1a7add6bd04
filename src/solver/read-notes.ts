import { at } from '../core/lists.js';
import { accept, type Outcome, refuse, refuseAll } from '../core/refusal.js';
import { readDocument } from '../formats/document.js';
import { quoted } from '../formats/names.js';
import { asWholeNumber, type Fields, isFields, type Path } from '../formats/values.js';
import { cardsOf, type Notes, type Player } from './notes.js';
import { readFact, readTriple, readTurn, type Table } from './read/entries.js';
import { MAX_FAULTS, Reader } from './read/reader.js';
import { readDeck, readPlayers } from './read/table.js';

export const MAX_NOTES_BYTES = 2 ** 20;
const MAX_TURNS = 2000;
const MAX_FACTS = 500;

const FIELDS = ['format', 'deck', 'players', 'me', 'hand', 'faceUp', 'solution', 'turns', 'facts'];

function readSeat(
  reader: Reader,
  fields: Fields,
  table: Table,
  players: readonly Player[],
): Pick<Notes, 'me' | 'hand'> {
  const hand = reader.cards(fields.hand, table.cards, ['hand']);
  if (fields.me === undefined || fields.me === null) {
    if (hand.length > 0) reader.fault(['hand'], 'Say whose hand this is, with me.');
    return { me: null, hand };
  }
  const me = reader.known(fields.me, 'player', table.players, ['me']) ?? null;
  if (me !== null && reader.faults.length === 0 && hand.length !== at(players, me).cards) {
    const { name, cards } = at(players, me);
    reader.fault([fields.hand ? 'hand' : 'me'], `${name} has ${cards} cards, but hand lists ${hand.length}.`);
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
  const table = { deck, cards, players: players.map(({ name }) => name) };
  const seat = readSeat(reader, fields, table, players);
  const twice = faceUp.find((card) => seat.hand.includes(card));
  if (twice !== undefined) reader.fault(['faceUp'], `${quoted(twice)} cannot be both face up and in the hand.`);
  const solution = fields.solution ? readTriple(reader, fields.solution, table, ['solution']) : undefined;
  const turns = reader.list(fields.turns, ['turns'], MAX_TURNS, (turn, path) => readTurn(reader, turn, table, path));
  const facts = reader.list(fields.facts, ['facts'], MAX_FACTS, (fact, path) => readFact(reader, fact, table, path));
  return { deck, players, ...seat, faceUp, turns, facts, ...(solution && { solution }) };
}

function placeInWords([list, index]: Path, line: number): string {
  const entry = typeof index === 'number' && (list === 'turns' || list === 'facts');
  return entry ? `${list.slice(0, -1)} ${index + 1}, line ${line}` : `line ${line}`;
}

/** Reads notes from YAML or JSON. Whether any deal fits them is for `solve` or `findConflict` to say. */
export function readNotes(text: string): Outcome<Notes> {
  const document = readDocument(text, MAX_NOTES_BYTES);
  if (!document.ok) return document;
  const { data, lineOf } = document.value;
  if (!isFields(data))
    return refuse('malformed', 'These are not notes: they need the fields format, deck and players.');
  const format = asWholeNumber(data.format ?? 1) ?? 0;
  if (format > 1)
    return refuse(
      'newer-format',
      `These notes are in format ${format}, and this version reads format 1. Update Foul Play.`,
    );
  if ('moves' in data || 'game' in data)
    return refuse('malformed', `This is ${'moves' in data ? 'a record' : 'an edition'}, not notes.`);
  const reader = new Reader();
  if (format < 1) reader.fault(['format'], 'format must be 1.');
  const fields = reader.fields(data, FIELDS, [], 'deck');
  const notes = fields && readFields(reader, fields);
  if (notes && reader.faults.length === 0) return accept(notes);
  const problems = reader.faults
    .slice(0, MAX_FAULTS)
    .map(({ path, message }) => ({ where: placeInWords(path, lineOf(path)), message }));
  return refuseAll('malformed', problems);
}
