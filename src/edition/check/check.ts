import { squareName } from '../../board/board.js';
import { generateBoard } from '../../board/generate.js';
import { at } from '../../core/lists.js';
import { accept, type Outcome, type Problem, refuseAll } from '../../core/refusal.js';
import { didYouMean } from '../../formats/did-you-mean.js';
import { hashName, nameKey, quoted } from '../../formats/names.js';
import { asText, asWholeNumber, type Fields, isFields } from '../../formats/values.js';
import type { Edition, GameName } from '../edition.js';
import { MAX_TITLE } from '../limits.js';
import { supplyArt } from '../looks/supply-art.js';
import { checkBoard } from './board.js';
import { readCards } from './cards.js';
import { type Fault, type Findings, readLine, strayFields } from './faults.js';
import { readPassages } from './passages.js';

const FIELDS = ['format', 'game', 'title', 'victim', 'suspects', 'weapons', 'rooms', 'passages', 'board'];
const GAMES: readonly GameName[] = ['clou', 'cthluedo'];
const MOST_PROBLEMS = 200;

export interface Inspection extends Findings {
  /** Absent if there are faults. */
  readonly edition?: Edition;
}

function readGame(value: unknown, { faults }: Findings): GameName {
  const typed = asText(value)?.slice(0, 100);
  const game = GAMES.find((name) => name === nameKey(typed ?? ''));
  if (game) return game;
  const cause = typed ? `There is no game called ${quoted(typed)}.${didYouMean(typed, GAMES)}` : 'The game is missing.';
  faults.push({ path: ['game'], message: `${cause} Write "game: clou" or "game: cthluedo".` });
  return 'clou';
}

function readMap(value: unknown, { faults }: Findings): string | undefined {
  if (typeof value === 'string') return value;
  if (value !== undefined && value !== null) {
    faults.push({
      path: ['board'],
      message: 'The board must be text. Write "board: |" and indent its rows below that.',
    });
  }
  return undefined;
}

/** For the board of an edition that gives none. Only the rooms count, so a new suspect does not change it. */
export function boardSeed(rooms: readonly string[]): number {
  return hashName(rooms.join('/'));
}

function inspectFields(fields: Fields, findings: Findings): Edition | undefined {
  const game = readGame(fields.game, findings);
  const title = readLine(fields.title, 'title', MAX_TITLE, ['title'], findings);
  if (title === '') findings.faults.push({ path: ['title'], message: 'The title is missing. Give the edition one.' });
  const victim = readLine(fields.victim, 'victim', MAX_TITLE, ['victim'], findings);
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
  return { format: 1, game, title, ...(victim && { victim }), ...art, passages, board: board.map };
}

/** Finds every fault of an edition, and completes it if it has none. */
export function inspectEdition(data: unknown): Inspection {
  const only = (fault: Fault): Inspection => ({ faults: [fault], warnings: [] });
  if (!isFields(data)) {
    return only({
      path: [],
      message:
        'This is not an edition, which has a format, game, title, suspects, weapons and rooms. If it is a cast sheet, make one from it in the editor or with "foulplay edition new --from".',
    });
  }
  if (!('suspects' in data) && ('moves' in data || 'players' in data)) {
    const kind = 'moves' in data ? 'This is a record' : 'These are notes';
    return only({ path: [], message: `${kind}, not an edition.` });
  }
  const format = asWholeNumber(data.format) ?? 0;
  if (format > 1) {
    return only({
      path: ['format'],
      message: `This edition is in format ${format}, newer than this Foul Play reads. Update it.`,
    });
  }
  const findings: Findings = { faults: strayFields(data, FIELDS, []), warnings: [] };
  if (format < 1)
    findings.faults.push({ path: ['format'], message: 'The format is missing or unknown. Write "format: 1".' });
  const edition = inspectFields(data, findings);
  return { ...findings, ...(edition && { edition }) };
}

/** "cell C4" or "suspects, number 2": a fault's place in an edition that came from no file. */
export function placeOf({ path: [field, index], cell }: Fault): string | undefined {
  if (cell) return `cell ${squareName({ width: 26 }, cell.row * 26 + cell.column)}`;
  return typeof index === 'number' ? `${field}, number ${index + 1}` : undefined;
}

export function problemsOf(faults: readonly Fault[], locate: typeof placeOf): Problem[] {
  return faults.slice(0, MOST_PROBLEMS).map((fault) => {
    const where = locate(fault);
    return { ...(where && { where }), message: fault.message };
  });
}

/** A whole edition, with any emblems, colours and board that it lacked; or else every problem that it has. */
export function checkEdition(data: unknown, locate: typeof placeOf = placeOf): Outcome<Edition> {
  const { edition, faults } = inspectEdition(data);
  return edition ? accept(edition) : refuseAll('malformed', problemsOf(faults, locate));
}
