import { squareName } from '../../board/board.js';
import { generateBoard } from '../../board/generate.js';
import { at } from '../../core/lists.js';
import { accept, type Outcome, type Problem, problem, reasonOf, refuseAll } from '../../core/refusal.js';
import { suggestName } from '../../formats/did-you-mean.js';
import { hashName, nameKey, quote } from '../../formats/names.js';
import { asText, asWholeNumber, type Fields, isFields, type Path } from '../../formats/values.js';
import { DEFAULT_GAME } from '../../games/registries/edition-styles.js';
import { GAME_NAMES } from '../../games/registries/traits.js';
import { list, type Message, sentences, verbatim } from '../../i18n/message.js';
import type { Edition, GameName } from '../edition.js';
import { MAX_TITLE } from '../limits.js';
import { supplyArt } from '../looks/supply-art.js';
import { checkBoard } from './board.js';
import { readCards } from './cards.js';
import { type Fault, type Findings, fault, readLine, strayFields } from './faults.js';
import { readPassages } from './passages.js';
import { boardFaultWords, editionWords } from './words.js';

const FIELDS = ['format', 'game', 'title', 'victim', 'missing', 'suspects', 'weapons', 'rooms', 'passages', 'board'];
const MOST_PROBLEMS = 200;

export interface Inspection extends Findings {
  /** Absent if there are faults. */
  readonly edition?: Edition;
}

/** The game that a file's field names, in any case. */
export function gameNamed(value: unknown): GameName | undefined {
  const key = nameKey(asText(value)?.slice(0, 100) ?? '');
  return GAME_NAMES.find((name) => name === key);
}

function readGame(value: unknown, { faults }: Findings): GameName {
  const game = gameNamed(value);
  if (game) return game;
  const typed = asText(value)?.slice(0, 100);
  const cause = typed
    ? sentences(editionWords.unknownGame({ name: quote(typed) }), suggestName(typed, GAME_NAMES))
    : editionWords.noGame();
  const lines = GAME_NAMES.map((name) => quote(`game: ${name}`));
  faults.push(fault(['game'], sentences(cause, editionWords.writeGame({ lines: list(lines, 'or') }))));
  return DEFAULT_GAME;
}

function readMap(value: unknown, { faults }: Findings): string | undefined {
  if (typeof value === 'string') return value;
  if (value !== undefined && value !== null) faults.push(fault(['board'], boardFaultWords.notText()));
  return undefined;
}

/** For the board of an edition that gives none. Only the rooms count, so a new suspect does not change it. */
export function boardSeed(rooms: readonly string[]): number {
  return hashName(rooms.join('/'));
}

function inspectFields(fields: Fields, findings: Findings): Edition | undefined {
  const game = readGame(fields.game, findings);
  const title = readLine(fields.title, 'title', MAX_TITLE, ['title'], findings);
  if (title === '') findings.faults.push(fault(['title'], editionWords.noTitle()));
  const victim = readLine(fields.victim, 'victim', MAX_TITLE, ['victim'], findings);
  const missing = readLine(fields.missing, 'missing', MAX_TITLE, ['missing'], findings);
  const cards = readCards(fields, game, findings);
  const rooms = cards.rooms.map((room) => room.name);
  const pairs = readPassages(fields.passages, game, rooms, findings);
  const map = readMap(fields.board, findings);
  if (map !== undefined) checkBoard(map, game, rooms, pairs ?? [], findings);
  const art = supplyArt(cards, game, findings);
  if (findings.faults.length > 0) return undefined;
  const board =
    map === undefined
      ? generateBoard({ game, rooms: rooms.length, passages: pairs, seed: boardSeed(rooms) })
      : { map, passages: pairs ?? [] };
  const passages = board.passages.map(([from, to]) => [at(rooms, from), at(rooms, to)] as const);
  return {
    format: 1,
    game,
    title,
    ...(victim && { victim }),
    ...(missing && { missing }),
    ...art,
    passages,
    board: board.map,
  };
}

/** Finds every fault of an edition, and completes it if it has none. */
export function inspectEdition(data: unknown): Inspection {
  const only = (reason: Message, path: Path = []): Inspection => ({ faults: [fault(path, reason)], warnings: [] });
  if (!isFields(data)) return only(editionWords.notAnEdition());
  if (!('suspects' in data) && 'moves' in data) return only(editionWords.isRecord());
  if (!('suspects' in data) && 'players' in data) return only(editionWords.isNotes());
  const format = asWholeNumber(data.format) ?? 0;
  if (format > 1) return only(editionWords.newerFormat({ format }), ['format']);
  const findings: Findings = { faults: strayFields(data, FIELDS, []), warnings: [] };
  if (format < 1) findings.faults.push(fault(['format'], editionWords.noFormat()));
  const edition = inspectFields(data, findings);
  return { ...findings, ...(edition && { edition }) };
}

/** "C4". */
export function cellName({ row, column }: NonNullable<Fault['cell']>): string {
  return squareName({ width: 26 }, row * 26 + column);
}

/** "cell C4" or "suspects, number 2": a fault's place in an edition that came from no file. */
export function placeOf({ path: [field = '', index], cell }: Fault): Message | undefined {
  if (cell) return editionWords.cell({ cell: cellName(cell) });
  return typeof index === 'number' ? editionWords.item({ field, number: index + 1 }) : undefined;
}

/** Says where a fault is, in the terms of wherever the edition came from. */
type Locate = (fault: Fault) => Message | string | undefined;

export function problemsOf(faults: readonly Fault[], locate: Locate): Problem[] {
  return faults.slice(0, MOST_PROBLEMS).map((found) => {
    const place = locate(found) || undefined;
    return problem(reasonOf(found), typeof place === 'string' ? verbatim(place) : place);
  });
}

/** A whole edition, with any emblems, colours and board that it lacked; or else every problem that it has. */
export function checkEdition(data: unknown, locate: Locate = placeOf): Outcome<Edition> {
  const { edition, faults } = inspectEdition(data);
  return edition ? accept(edition) : refuseAll('malformed', problemsOf(faults, locate));
}
