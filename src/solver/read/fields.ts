import { at } from '../../core/lists.js';
import { quote } from '../../formats/names.js';
import type { Fields } from '../../formats/values.js';
import { type Layout, sharedOutKnowing } from '../hand-sizes.js';
import { cardsOf, type Notes } from '../notes.js';
import { type Names, readFact, readTriple, readTurn } from './entries.js';
import { Reader } from './reader.js';
import { readDeck, readFaceDown, readPlayers, type Seated } from './set-up.js';
import { notesFileWords } from './words.js';

export const MAX_NOTES_BYTES = 2 ** 20;
const MAX_TURNS = 2000;
const MAX_FACTS = 500;

const FIELDS = ['format', 'deck', 'players', 'me', 'hand', 'faceUp', 'faceDown', 'solution', 'turns', 'facts'];

function readSeats(
  reader: Reader,
  fields: Fields,
  names: Names,
  layout: Layout,
  seated: readonly Seated[],
): Pick<Notes, 'players' | 'me' | 'hand'> {
  const hand = reader.cards(fields.hand, names.cards, ['hand']);
  const watching = fields.me === undefined || fields.me === null;
  if (watching && hand.length > 0) reader.fault(['hand'], notesFileWords.whoseHand());
  const me = watching ? null : (reader.known(fields.me, 'player', names.players, ['me']) ?? null);
  const sizes = sharedOutKnowing(
    layout,
    seated.map(({ cards }) => cards),
    me,
    hand.length,
  );
  const players = seated.map(({ name }, seat) => ({ name, ...at(sizes, seat) }));
  const own = players[me ?? -1];
  if (own && reader.faults.length === 0 && hand.length !== own.cards) {
    const counts = { name: own.name, size: own.cards, count: hand.length };
    const wrong = own.perhapsMore
      ? notesFileWords.unsureHand({ ...counts, more: own.cards + 1 })
      : notesFileWords.wrongHand(counts);
    reader.fault([fields.hand ? 'hand' : 'me'], wrong);
  }
  return { players, me, hand };
}

export function readFields(reader: Reader, data: Fields): Notes | undefined {
  const fields = reader.fields(data, FIELDS, [], 'deck');
  const deck = fields && readDeck(reader, fields.deck);
  if (!fields || !deck || reader.faults.length > 0) return undefined;
  const cards = cardsOf(deck);
  const faceUp = reader.cards(fields.faceUp, cards, ['faceUp']);
  const faceDown = readFaceDown(reader, fields.faceDown, cards);
  const layout = { deck, faceUp, ...(faceDown && { faceDown }) };
  const seated = readPlayers(reader, fields.players, layout);
  if (!seated) return undefined;
  const names = { deck, cards, players: seated.map(({ name }) => name) };
  const seats = readSeats(reader, fields, names, layout, seated);
  const twice = faceUp.find((card) => seats.hand.includes(card));
  if (twice !== undefined) reader.fault(['faceUp'], notesFileWords.faceUpAndHeld({ card: quote(twice) }));
  const elsewhere = faceDown?.seen.find((card) => seats.hand.includes(card) || faceUp.includes(card));
  if (elsewhere !== undefined) reader.fault(['faceDown'], notesFileWords.faceDownElsewhere({ card: quote(elsewhere) }));
  const solution = fields.solution ? readTriple(reader, fields.solution, names, ['solution']) : undefined;
  const turns = reader.list(fields.turns, ['turns'], MAX_TURNS, (turn, path) => readTurn(reader, turn, names, path));
  const facts = reader.list(fields.facts, ['facts'], MAX_FACTS, (fact, path) => readFact(reader, fact, names, path));
  const everyoneShows = turns.some((turn) => 'shows' in turn);
  return { ...layout, ...seats, turns, facts, ...(solution && { solution }), ...(everyoneShows && { everyoneShows }) };
}

const keysIn = (json: string): number => json.match(/"\s*:/g)?.length ?? 0;

/** Faultless JSON is spared the YAML parser, which is many times slower. All else needs it, to say where the fault is. */
export function readSoundJson(text: string): Notes | undefined {
  if (text.length > MAX_NOTES_BYTES || !/^\s*\{\s*"/.test(text)) return undefined;
  let data: Fields;
  try {
    data = JSON.parse(text);
    // Of a key given twice, JSON.parse silently keeps the last.
    if ((data.format ?? 1) !== 1 || keysIn(JSON.stringify(data)) !== keysIn(text)) return undefined;
  } catch {
    return undefined;
  }
  const reader = new Reader();
  const notes = readFields(reader, data);
  return reader.faults.length === 0 ? notes : undefined;
}
