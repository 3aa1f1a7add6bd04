import {
  type Board,
  boardRows,
  type Cell,
  cellsBeside,
  letterOf,
  MAX_BOARD_SIDE,
  parseBoard,
} from '../../board/board.js';
import { at, range } from '../../core/lists.js';
import { quote } from '../../formats/names.js';
import { TRAITS } from '../../games/registries/traits.js';
import type { Message } from '../../i18n/message.js';
import type { GameName } from '../edition.js';
import { PACK_SIZES } from '../limits.js';
import { type Fault, type Findings, fault, nounOf } from './faults.js';
import type { RoomPair } from './passages.js';
import { boardFaultWords } from './words.js';

const path = ['board'];
/** In characters, far past the largest board. Only blank space may follow, so a huge text is never split into rows. */
const MOST_READ = 2 ** 16;

function faultAt(board: Board, cell: Cell, reason: Message): Fault {
  return fault(path, reason, { row: Math.floor(cell / board.width), column: cell % board.width });
}

function firstCellOf(board: Board, room: number): Cell {
  return board.terrain.findIndex((terrain, cell) => terrain === 'room' && board.roomAt[cell] === room);
}

/** One fault for each symbol, where it first appears. */
function strangeSymbols(rows: readonly string[], rooms: number): Fault[] {
  const last = letterOf(rooms - 1);
  const known = new RegExp(`[.*#A-${last}a-${last.toLowerCase()}]`);
  const faults = new Map<string, Fault>();
  rows.forEach((symbols, row) => {
    [...symbols].forEach((symbol, column) => {
      if (known.test(symbol) || faults.has(symbol)) return;
      const reason = /[a-z]/i.test(symbol)
        ? boardFaultWords.unknownLetter({ symbol: quote(symbol), last })
        : boardFaultWords.unknownSymbol({ symbol: quote(symbol) });
      faults.set(symbol, fault(path, reason, { row, column }));
    });
  });
  return [...faults.values()];
}

function roomFaults(board: Board, room: number): Fault[] {
  const [name, letter, doors] = [quote(at(board.rooms, room)), letterOf(room), at(board.doors, room)];
  const first = firstCellOf(board, room);
  if (first < 0) return [fault(path, boardFaultWords.roomMissing({ room: name, letter }))];
  const doorOfRoom = { room: name, letter: letter.toLowerCase() };
  if (doors.length === 0) return [faultAt(board, first, boardFaultWords.noDoor(doorOfRoom))];
  const isInside = (cell: Cell): boolean => board.terrain[cell] === 'room' && board.roomAt[cell] === room;
  const reason = boardFaultWords.strayDoor(doorOfRoom);
  return doors.filter((door) => !cellsBeside(board, door).some(isInside)).map((door) => faultAt(board, door, reason));
}

/** The rooms that any number of moves can reach from some squares, through other rooms and their passages too. */
function roomsReached(board: Board, starts: readonly Cell[], passages: readonly RoomPair[]): Set<number> {
  const squares = new Set(starts);
  const rooms = new Set<number>();
  for (const square of squares) {
    for (const next of board.links.subarray(square * 4, square * 4 + 4)) if (next >= 0) squares.add(next);
    const entered = at(board.roomAt, square);
    if (entered < 0 || rooms.has(entered)) continue;
    for (const room of passages.find((pair) => pair.includes(entered)) ?? [entered]) {
      rooms.add(room);
      for (const door of board.doors[room] ?? []) squares.add(door);
    }
  }
  return rooms;
}

function checkReach(board: Board, game: GameName, passages: readonly RoomPair[], { faults, warnings }: Findings): void {
  const drawn = range(board.rooms.length).filter((room) => firstCellOf(board, room) >= 0 && board.doors[room]?.length);
  const outside = (reached: ReadonlySet<number>, reason: typeof boardFaultWords.cutOffFromRooms): Fault[] =>
    drawn
      .filter((room) => !reached.has(room))
      .map((room) => faultAt(board, at(at(board.doors, room), 0), reason({ room: quote(at(board.rooms, room)) })));
  const groups = drawn.map((room) => roomsReached(board, at(board.doors, room), passages));
  const cutOff = outside(groups.sort((a, b) => b.size - a.size)[0] ?? new Set(), boardFaultWords.cutOffFromRooms);
  if (!TRAITS[game].startsInCentre || board.centreExits.length === 0) {
    faults.push(...cutOff);
    return;
  }
  const unreached = outside(roomsReached(board, board.centreExits, []), boardFaultWords.cutOffFromCentre);
  faults.push(...unreached);
  if (unreached.length === 0) warnings.push(...cutOff);
}

function centreFaults(board: Board, game: GameName): Fault[] {
  const centre = board.terrain.indexOf('centre');
  if (centre < 0) return [fault(path, boardFaultWords.noCentre({ noun: nounOf(game, 'suspects') }))];
  return board.centreExits.length > 0 ? [] : [faultAt(board, centre, boardFaultWords.centreShut())];
}

function sizeFaults(rows: readonly string[], unread: string): Fault[] {
  const most = MAX_BOARD_SIDE;
  if (unread.trim() !== '') return [fault(path, boardFaultWords.tooLong({ most }))];
  if (rows.length === 0) return [fault(path, boardFaultWords.empty())];
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (Math.max(width, rows.length) <= MAX_BOARD_SIDE) return [];
  return [fault(path, boardFaultWords.tooLarge({ width, height: rows.length, most }))];
}

export function checkBoard(
  map: string,
  game: GameName,
  rooms: readonly string[],
  passages: readonly RoomPair[],
  findings: Findings,
): void {
  const rows = boardRows(map.slice(0, MOST_READ));
  const tooBig = sizeFaults(rows, map.slice(MOST_READ));
  findings.faults.push(...tooBig);
  if (tooBig.length > 0 || rooms.length === 0 || rooms.length > PACK_SIZES.rooms.max) return;
  const board = parseBoard(rows.join('\n'), rooms);
  findings.faults.push(
    ...strangeSymbols(rows, rooms.length),
    ...rooms.flatMap((_, room) => roomFaults(board, room)),
    ...(TRAITS[game].startsInCentre ? centreFaults(board, game) : []),
  );
  checkReach(board, game, passages, findings);
  const row = rows.findIndex((symbols) => symbols.length < board.width);
  if (row >= 0) findings.warnings.push(fault(path, boardFaultWords.shortRow(), { row, column: at(rows, row).length }));
}
