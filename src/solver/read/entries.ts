import type { Deck } from '../../edition/edition.js';
import { quoted } from '../../formats/names.js';
import { asWholeNumber, type Fields, type Path } from '../../formats/values.js';
import type { Fact, SuggestionTurn, Triple, Turn } from '../notes.js';
import type { Reader } from './reader.js';

/** What turns and facts may refer to. */
export interface Table {
  readonly deck: Deck;
  readonly cards: readonly string[];
  readonly players: readonly string[];
}

const TURN_FIELDS = ['by', 'suggests', 'shownBy', 'card', 'accuses', 'number'];
const CLAIMS = ['holds', 'lacks', 'holdsOneOf'] as const;

/** The three may come in any order. */
export function readTriple(reader: Reader, value: unknown, table: Table, path: Path): Triple | undefined {
  const before = reader.faults.length;
  const cards = reader.cards(value, table.cards, path);
  if (reader.faults.length > before) return undefined;
  const { suspects, weapons, rooms } = table.deck;
  const [suspect, weapon, room] = [suspects, weapons, rooms].map((pack) => cards.find((card) => pack.includes(card)));
  if (suspect && weapon && room && cards.length === 3) return [suspect, weapon, room];
  return reader.fault(path, `${path.at(-1)} must name one suspect, one weapon and one room.`);
}

function readAnswer(
  reader: Reader,
  fields: Fields,
  table: Table,
  path: Path,
  { by, suggests }: Pick<SuggestionTurn, 'by' | 'suggests'>,
): Pick<SuggestionTurn, 'shownBy' | 'card'> | undefined {
  if (fields.shownBy === undefined)
    return reader.fault(path, 'Say who showed a card with shownBy, or shownBy: null if nobody could.');
  const shownBy =
    fields.shownBy === null ? null : reader.known(fields.shownBy, 'player', table.players, [...path, 'shownBy']);
  if (shownBy === undefined) return undefined;
  if (shownBy === by)
    return reader.fault(path, 'A player cannot disprove their own suggestion. If nobody could, write shownBy: null.');
  if (fields.card === undefined || fields.card === null) return { shownBy };
  if (shownBy === null) return reader.fault(path, 'A card is given, but shownBy says that nobody showed one.');
  const card = table.cards[reader.known(fields.card, 'card', table.cards, [...path, 'card']) ?? -1];
  if (card === undefined) return undefined;
  return suggests.includes(card)
    ? { shownBy, card }
    : reader.fault(path, `The card shown, ${quoted(card)}, is not one of the three suggested.`);
}

export function readTurn(reader: Reader, value: unknown, table: Table, path: Path): Turn | undefined {
  const fields = reader.fields(value, TURN_FIELDS, path, '{by: Ann, suggests: [...], shownBy: Bo}');
  if (!fields) return undefined;
  const by = reader.known(fields.by, 'player', table.players, [...path, 'by']);
  const number = asWholeNumber(fields.number) ?? 0;
  if (fields.number !== undefined && number < 1) return reader.fault(path, 'number must be a whole number, from 1.');
  const label = number > 0 ? { number } : {};
  if (fields.accuses !== undefined) {
    if ((fields.suggests ?? fields.shownBy ?? fields.card ?? null) !== null) {
      return reader.fault(path, 'An accusation takes only by and accuses. Give a suggestion an entry of its own.');
    }
    const accuses = readTriple(reader, fields.accuses, table, [...path, 'accuses']);
    return accuses && by !== undefined ? { by, accuses, ...label } : undefined;
  }
  if (fields.suggests === undefined) return reader.fault(path, 'A turn needs either suggests or accuses.');
  const suggests = readTriple(reader, fields.suggests, table, [...path, 'suggests']);
  if (!suggests || by === undefined) return undefined;
  const answer = readAnswer(reader, fields, table, path, { by, suggests });
  return answer && { by, suggests, ...answer, ...label };
}

export function readFact(reader: Reader, value: unknown, table: Table, path: Path): Fact | undefined {
  const fields = reader.fields(value, ['player', ...CLAIMS], path, '{player: Bo, lacks: [...]}');
  if (!fields) return undefined;
  const player = reader.known(fields.player, 'player', table.players, [...path, 'player']);
  const [claim, second] = CLAIMS.filter((name) => fields[name] !== undefined);
  if (!claim || second) return reader.fault(path, 'A fact needs exactly one of holds, lacks and holdsOneOf.');
  const listed = typeof fields[claim] === 'string' ? [fields[claim]] : fields[claim];
  const before = reader.faults.length;
  const cards = reader.cards(listed, table.cards, [...path, claim]);
  if (player === undefined || reader.faults.length > before) return undefined;
  if (claim !== 'holdsOneOf') return claim === 'holds' ? { player, holds: cards } : { player, lacks: cards };
  return cards.length > 0 ? { player, holdsOneOf: cards } : reader.fault(path, 'holdsOneOf needs at least one card.');
}
