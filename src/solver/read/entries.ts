import { at } from '../../core/lists.js';
import type { Deck } from '../../edition/edition.js';
import { quote } from '../../formats/names.js';
import { asWholeNumber, type Fields, isFields, type Path } from '../../formats/values.js';
import type { Message } from '../../i18n/message.js';
import {
  everyoneAnswered,
  type Fact,
  inOrderAsked,
  MAX_PLAYERS,
  type Reply,
  type Show,
  type SuggestionTurn,
  type Triple,
  type Turn,
} from '../notes.js';
import type { Reader } from './reader.js';
import { notesFileWords } from './words.js';

/** What turns and facts may refer to. */
export interface Names {
  readonly deck: Deck;
  readonly cards: readonly string[];
  readonly players: readonly string[];
}

const TURN_FIELDS = ['by', 'suggests', 'shownBy', 'card', 'cards', 'accuses', 'number'];
const CLAIMS = ['holds', 'lacks', 'holdsOneOf'] as const;

/** The three may come in any order. */
export function readTriple(reader: Reader, value: unknown, names: Names, path: Path): Triple | undefined {
  const before = reader.faults.length;
  const cards = reader.cards(value, names.cards, path);
  if (reader.faults.length > before) return undefined;
  const { suspects, weapons, rooms } = names.deck;
  const [suspect, weapon, room] = [suspects, weapons, rooms].map((pack) => cards.find((card) => pack.includes(card)));
  if (suspect && weapon && room && cards.length === 3) return [suspect, weapon, room];
  return reader.fault(path, notesFileWords.notTriple({ field: String(path.at(-1)) }));
}

type Asked = Pick<SuggestionTurn, 'by' | 'suggests'>;

function readShower(reader: Reader, value: unknown, names: Names, path: Path, { by }: Asked): number | undefined {
  const seat = reader.known(value, 'player', names.players, path);
  return seat === by ? reader.fault(path, notesFileWords.ownAnswer()) : seat;
}

function readShown(reader: Reader, value: unknown, names: Names, path: Path, { suggests }: Asked): string | undefined {
  const card = names.cards[reader.known(value, 'card', names.cards, path) ?? -1];
  if (card === undefined || suggests.includes(card)) return card;
  return reader.fault(path, notesFileWords.notSuggested({ card: quote(card) }));
}

/** Who showed, in the order written, and what was seen of it. */
function readShows(reader: Reader, fields: Fields, names: Names, path: Path, asked: Asked): Show[] {
  const place = [...path, 'shownBy'];
  const listed = Array.isArray(fields.shownBy) || fields.shownBy === null ? fields.shownBy : [fields.shownBy];
  const seats = reader.list(listed, place, MAX_PLAYERS, (name, item) => readShower(reader, name, names, item, asked));
  const nameOf = (seat: number): Message => quote(at(names.players, seat));
  const twice = seats.find((seat, index) => seats.indexOf(seat) < index);
  if (twice !== undefined) reader.fault(place, notesFileWords.shownTwice({ name: nameOf(twice) }));
  else if (seats.length > 3) reader.fault(place, notesFileWords.manyShowers());
  if (seats.length < (listed?.length ?? 0)) return [];
  const { card = null, cards = null } = fields;
  const seen = new Map<number | undefined, string | undefined>();
  if (card !== null && seats.length === 0) reader.fault(path, notesFileWords.cardOfNobody());
  else if (cards === null ? card !== null && seats.length > 1 : card !== null || !isFields(cards)) {
    reader.fault(path, notesFileWords.whoseCard({ example: '{Bo: Rope}' }));
  } else if (card !== null) seen.set(seats[0], readShown(reader, card, names, [...path, 'card'], asked));
  for (const [name, shown] of Object.entries(isFields(cards) ? cards : {}).slice(0, MAX_PLAYERS)) {
    const entry = [...path, 'cards', name];
    const seat = reader.known(name, 'player', names.players, entry);
    if (seat === undefined || shown === null) continue;
    if (seen.has(seat)) reader.fault(entry, notesFileWords.shownTwice({ name: nameOf(seat) }));
    else if (seats.includes(seat)) seen.set(seat, readShown(reader, shown, names, entry, asked));
    else reader.fault(entry, notesFileWords.notAShower({ name: nameOf(seat) }));
  }
  return seats.map((seat) => (seen.get(seat) === undefined ? { seat } : { seat, card: seen.get(seat) }));
}

function readAnswer(reader: Reader, fields: Fields, names: Names, path: Path, asked: Asked): Reply | undefined {
  if (fields.shownBy === undefined) return reader.fault(path, notesFileWords.noAnswer());
  const shown = readShows(reader, fields, names, path, asked);
  const { shows, ...first } = everyoneAnswered(inOrderAsked(names.players.length, asked.by, shown));
  return Array.isArray(fields.shownBy) ? { ...first, shows } : first;
}

export function readTurn(reader: Reader, value: unknown, names: Names, path: Path): Turn | undefined {
  const fields = reader.fields(value, TURN_FIELDS, path, '{by: Ann, suggests: [...], shownBy: Bo}');
  if (!fields) return undefined;
  const by = reader.known(fields.by, 'player', names.players, [...path, 'by']);
  const number = asWholeNumber(fields.number) ?? 0;
  if (fields.number !== undefined && number < 1) return reader.fault(path, notesFileWords.number());
  const label = number > 0 ? { number } : {};
  if (fields.accuses !== undefined) {
    if ((fields.suggests ?? fields.shownBy ?? fields.card ?? fields.cards ?? null) !== null) {
      return reader.fault(path, notesFileWords.mixedTurn());
    }
    const accuses = readTriple(reader, fields.accuses, names, [...path, 'accuses']);
    return accuses && by !== undefined ? { by, accuses, ...label } : undefined;
  }
  if (fields.suggests === undefined) return reader.fault(path, notesFileWords.emptyTurn());
  const suggests = readTriple(reader, fields.suggests, names, [...path, 'suggests']);
  if (!suggests || by === undefined) return undefined;
  const answer = readAnswer(reader, fields, names, path, { by, suggests });
  return answer && { by, suggests, ...answer, ...label };
}

export function readFact(reader: Reader, value: unknown, names: Names, path: Path): Fact | undefined {
  const fields = reader.fields(value, ['player', ...CLAIMS], path, '{player: Bo, lacks: [...]}');
  if (!fields) return undefined;
  const player = reader.known(fields.player, 'player', names.players, [...path, 'player']);
  const [claim, second] = CLAIMS.filter((name) => fields[name] !== undefined);
  if (!claim || second) return reader.fault(path, notesFileWords.oneClaim());
  const listed = typeof fields[claim] === 'string' ? [fields[claim]] : fields[claim];
  const before = reader.faults.length;
  const cards = reader.cards(listed, names.cards, [...path, claim]);
  if (player === undefined || reader.faults.length > before) return undefined;
  if (claim !== 'holdsOneOf') return claim === 'holds' ? { player, holds: cards } : { player, lacks: cards };
  return cards.length > 0 ? { player, holdsOneOf: cards } : reader.fault(path, notesFileWords.emptyChoice());
}
