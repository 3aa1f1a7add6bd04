import {
  type Board,
  boardOf,
  type Cell,
  exitsOf,
  type Place,
  squareCell,
  squareName,
  squareOf,
} from '../src/board/board.js';
import { destinations } from '../src/board/walks.js';
import { range } from '../src/core/lists.js';
import { pick, seededRandom, shuffled } from '../src/core/random.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import { randomGame, setupFor } from '../test/support/random-play.js';
import { figure, heading, millisecondsOf, ratio } from './support.js';

const THROW = 12;
const ROUNDS = 15;

/** The baseline: every walk is tried, over typed arrays, with nothing kept between calls. */
function backtrack(board: Board, from: Place, occupied: readonly Cell[]): Cell[] {
  const { links, roomAt } = board;
  const used = new Uint8Array(roomAt.length);
  const ends = new Uint8Array(roomAt.length);
  const rooms = new Uint8Array(board.rooms.length);
  const visit = (cell: Cell, left: number): void => {
    if (left === 0) {
      ends[cell] = 1;
      return;
    }
    if (roomAt[cell] >= 0) rooms[roomAt[cell]] = 1;
    used[cell] = 1;
    for (let link = cell * 4; link < cell * 4 + 4 && links[link] >= 0; link++) {
      if (!used[links[link]]) visit(links[link], left - 1);
    }
    used[cell] = 0;
  };
  for (const cell of occupied) used[cell] = 1;
  const square = squareOf(from);
  if (square !== null) visit(squareCell(board, square), THROW);
  else for (const exit of exitsOf(board, from)) if (!used[exit]) visit(exit, THROW - 1);
  const found: Cell[] = [];
  for (let cell = 0; cell < ends.length; cell++) if (ends[cell]) found.push(cell);
  return found;
}

/** Half from a room and half from a square, with three other pieces in the corridors. */
function throwsOn(board: Board): { from: Place; occupied: Cell[] }[] {
  const random = seededRandom(1);
  const squares = range(board.terrain.length).filter((cell) => board.terrain[cell] === 'square');
  return range(1000).map((index) => {
    const [start, ...others] = shuffled(squares, random).slice(0, 4);
    return {
      from: index % 2 ? { room: pick(board.rooms, random) } : { square: squareName(board, start) },
      occupied: others,
    };
  });
}

for (const game of ['clou', 'cthluedo'] as const) {
  heading(`Engine: ${BUILT_IN[game].title}`);
  const board = boardOf(BUILT_IN[game]);
  const throws = throwsOn(board);
  for (const { from, occupied } of throws) {
    const { squares, steps } = destinations(board, from, THROW, occupied);
    const same =
      String(steps === THROW ? squares.toSorted((a, b) => a - b) : []) === String(backtrack(board, from, occupied));
    if (!same) throw new Error(`The two walkers disagree from ${JSON.stringify(from)}`);
  }
  const rounds = range(ROUNDS).map(() => ({
    plain: millisecondsOf(() => throws.map(({ from, occupied }) => backtrack(board, from, occupied))),
    ours: millisecondsOf(() => throws.map(({ from, occupied }) => destinations(board, from, THROW, occupied))),
  }));
  const [plain, ours] = (['plain', 'ours'] as const).map((walker) => Math.min(...rounds.map((round) => round[walker])));
  figure('Destinations for a throw of 12, plain backtracking', (plain * 1000) / throws.length, 'µs');
  figure('Destinations for a throw of 12, ours (no cache)', (ours * 1000) / throws.length, 'µs');
  ratio(
    'Ours against plain',
    rounds.map((round) => round.plain / round.ours),
    { atLeast: 10 },
  );

  let moves = 0;
  const playing = millisecondsOf(() => {
    for (let seed = 0; seed < 300; seed++) moves += randomGame(setupFor(game, 4), seed).length;
  });
  figure("Whole random games of 4, listing every seat's options", (moves * 1000) / playing, 'moves/s');
}
