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
import { quoted } from '../../formats/names.js';
import type { GameName } from '../edition.js';
import { PACK_SIZES } from '../limits.js';
import type { Fault, Findings } from './faults.js';
import type { RoomPair } from './passages.js';

const path = ['board'];
/** In characters, far past the largest board. Only blank space may follow, so a huge text is never split into rows. */
const MOST_READ = 2 ** 16;

function faultAt(board: Board, cell: Cell, message: string): Fault {
  return { path, cell: { row: Math.floor(cell / board.width), column: cell % board.width }, message };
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
      const message = /[a-z]/i.test(symbol)
        ? `${quoted(symbol)} stands for no room, since the last room is ${last}. Change it, or add a room.`
        : `${quoted(symbol)} means nothing on a board. Use a room's letter, "." for a square, "#" for wall or "*" for the centre.`;
      faults.set(symbol, { path, cell: { row, column }, message });
    });
  });
  return [...faults.values()];
}

function roomFaults(board: Board, room: number): Fault[] {
  const [name, letter, doors] = [quoted(at(board.rooms, room)), letterOf(room), at(board.doors, room)];
  const first = firstCellOf(board, room);
  if (first < 0) return [{ path, message: `${name} is not on the board. Give it some cells (${letter}) and a door.` }];
  if (doors.length === 0) {
    const message = `${name} has no door, so it cannot be reached. Put one (${letter.toLowerCase()}) on a square beside it.`;
    return [faultAt(board, first, message)];
  }
  const isInside = (cell: Cell): boolean => board.terrain[cell] === 'room' && board.roomAt[cell] === room;
  const message = `This door (${letter.toLowerCase()}) does not touch its room, ${name}. Move it beside the room, or make it a plain square.`;
  return doors.filter((door) => !cellsBeside(board, door).some(isInside)).map((door) => faultAt(board, door, message));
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
  const outside = (reached: ReadonlySet<number>, from: string): Fault[] =>
    drawn
      .filter((room) => !reached.has(room))
      .map((room) => {
        const message = `${quoted(at(board.rooms, room))} cannot be reached from ${from}. Join its door to them with squares.`;
        return faultAt(board, at(at(board.doors, room), 0), message);
      });
  const groups = drawn.map((room) => roomsReached(board, at(board.doors, room), passages));
  const cutOff = outside(groups.sort((a, b) => b.size - a.size)[0] ?? new Set(), 'the other rooms');
  if (game === 'clou' || board.centreExits.length === 0) {
    faults.push(...cutOff);
    return;
  }
  const unreached = outside(roomsReached(board, board.centreExits, []), 'the centre and its corridors');
  faults.push(...unreached);
  if (unreached.length === 0) warnings.push(...cutOff);
}

function centreFaults(board: Board): Fault[] {
  const centre = board.terrain.indexOf('centre');
  if (centre < 0) return [{ path, message: 'The board has no centre, where the cultists start. Add one (*).' }];
  return board.centreExits.length > 0
    ? []
    : [faultAt(board, centre, 'The centre has no way out. Put a square beside it.')];
}

function sizeFaults(rows: readonly string[], unread: string): Fault[] {
  const advice = `Make it at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE}.`;
  if (unread.trim() !== '') return [{ path, message: `The board's text is far too long. ${advice}` }];
  if (rows.length === 0) return [{ path, message: 'The board is empty. Draw it, or leave it out to have one made.' }];
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (Math.max(width, rows.length) <= MAX_BOARD_SIDE) return [];
  return [{ path, message: `The board is ${width} wide and ${rows.length} high. ${advice}` }];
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
    ...(game === 'cthluedo' ? centreFaults(board) : []),
  );
  checkReach(board, game, passages, findings);
  const row = rows.findIndex((symbols) => symbols.length < board.width);
  if (row >= 0) {
    const message = 'This row is shorter than the widest, so the rest of it is wall.';
    findings.warnings.push({ path, cell: { row, column: at(rows, row).length }, message });
  }
}
