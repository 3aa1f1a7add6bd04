import type { Deck } from '../../edition/edition.js';
import { quote } from '../../formats/names.js';
import { asWholeNumber, type Fields, type Path } from '../../formats/values.js';
import type { Fact, SuggestionTurn, Triple, Turn } from '../notes.js';
import type { Reader } from './reader.js';
import { notesFileWords } from './words.js';

/** What turns and facts may refer to. */
export interface Names {
  readonly deck: Deck;
  readonly cards: readonly string[];
  readonly players: readonly string[];
}

const TURN_FIELDS = ['by', 'suggests', 'shownBy', 'card', 'accuses', 'number'];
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

function readAnswer(
  reader: Reader,
  fields: Fields,
  names: Names,
  path: Path,
  { by, suggests }: Pick<SuggestionTurn, 'by' | 'suggests'>,
): Pick<SuggestionTurn, 'shownBy' | 'card'> | undefined {
  if (fields.shownBy === undefined) return reader.fault(path, notesFileWords.noAnswer());
  const shownBy =
    fields.shownBy === null ? null : reader.known(fields.shownBy, 'player', names.players, [...path, 'shownBy']);
  if (shownBy === undefined) return undefined;
  if (shownBy === by) return reader.fault(path, notesFileWords.ownAnswer());
  if (fields.card === undefined || fields.card === null) return { shownBy };
  if (shownBy === null) return reader.fault(path, notesFileWords.cardOfNobody());
  const card = names.cards[reader.known(fields.card, 'card', names.cards, [...path, 'card']) ?? -1];
  if (card === undefined) return undefined;
  return suggests.includes(card)
    ? { shownBy, card }
    : reader.fault(path, notesFileWords.notSuggested({ card: quote(card) }));
}

export function readTurn(reader: Reader, value: unknown, names: Names, path: Path): Turn | undefined {
  const fields = reader.fields(value, TURN_FIELDS, path, '{by: Ann, suggests: [...], shownBy: Bo}');
  if (!fields) return undefined;
  const by = reader.known(fields.by, 'player', names.players, [...path, 'by']);
  const number = asWholeNumber(fields.number) ?? 0;
  if (fields.number !== undefined && number < 1) return reader.fault(path, notesFileWords.number());
  const label = number > 0 ? { number } : {};
  if (fields.accuses !== undefined) {
    if ((fields.suggests ?? fields.shownBy ?? fields.card ?? null) !== null) {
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
