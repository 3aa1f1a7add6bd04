import { BLACK, WHITE } from '../../art/colour.js';
import { boardGeometry, CELL } from '../../art/geometry.js';
import { frame, line, oval } from '../../art/outlines.js';
import { type Box, group, inset, middleOf, type Point, path, type Shape, text } from '../../art/shapes.js';
import { range } from '../../core/lists.js';
import { t } from '../../i18n/format.js';
import { type Message, sentences } from '../../i18n/message.js';
import { bodyOf, CUT, FOLD, GREY, headedPage, type Job, NOTE, type Page, sheetOf } from '../page.js';
import { paragraph, stack } from '../paragraphs.js';
import { kitWords } from '../words.js';

/** The side of a square. It is as large as the fewest sheets allow, within these. */
const SQUARE = { least: 16, most: 20 };
/** How far a tile's picture runs on past each join. */
const OVERLAP = 4;
const POSTER = { square: 20, margin: 10 };

interface Tiling {
  readonly square: number;
  readonly columns: number;
  readonly rows: number;
  /** The board's size on paper. */
  readonly width: number;
  readonly height: number;
}

/** What a sheet can carry of the board, less its overlaps. */
function tileRoom(job: Job): Box {
  return inset(inset(sheetOf(job), 7.5, 15), OVERLAP);
}

function tilingOf(job: Job): Tiling {
  const { bounds } = boardGeometry(job.edition);
  const room = tileRoom(job);
  const [across, down] = [bounds.width / CELL, bounds.height / CELL];
  const sheets = (squares: number, length: number): number => Math.ceil((squares * SQUARE.least) / length);
  const [columns, rows] = [sheets(across, room.width), sheets(down, room.height)];
  const square = Math.floor(Math.min(SQUARE.most, (columns * room.width) / across, (rows * room.height) / down));
  return { square, columns, rows, width: across * square, height: down * square };
}

/** The board with the top left corner of its border at a point. */
function placed(job: Job, { x, y }: Point, square: number): Shape {
  const { bounds } = boardGeometry(job.edition);
  const scale = square / CELL;
  return group({ x: x - bounds.x * scale, y: y - bounds.y * scale, scale, repeated: true }, job.board);
}

/** Each tile's own part of the board, in reading order. */
function tilesOf({ columns, rows, width, height }: Tiling): Box[] {
  return range(columns * rows).map((tile) => ({
    x: ((tile % columns) * width) / columns,
    y: (Math.floor(tile / columns) * height) / rows,
    width: width / columns,
    height: height / rows,
  }));
}

/** Small targets along a join, the same on both sheets, and a tick in the margin at each end to lay a ruler on. */
function joinMarks(from: Point, to: Point): Shape[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = (distance: number): Point => ({
    x: from.x + ((to.x - from.x) * distance) / length,
    y: from.y + ((to.y - from.y) * distance) / length,
  });
  const tick = (start: number): string => {
    const [a, b] = [along(start), along(start + 3)];
    return line(a.x, a.y, b.x, b.y);
  };
  const targets = [4, length / 2, length - 4].map(along);
  return [
    path(targets.map(({ x, y }) => oval(x, y, 1.2)).join(''), { ...CUT, fill: WHITE }),
    path(targets.map(({ x, y }) => line(x - 1.2, y, x + 1.2, y) + line(x, y - 1.2, x, y + 1.2)).join(''), CUT),
    path(tick(-OVERLAP - 3) + tick(length + OVERLAP), CUT),
  ];
}

export function boardTiles(job: Job): Page[] {
  const tiling = tilingOf(job);
  const { columns, rows } = tiling;
  const middle = middleOf(sheetOf(job));
  return tilesOf(tiling).map((tile, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    const own = { ...tile, x: middle.x - tile.width / 2, y: middle.y - tile.height / 2 };
    const [right, bottom] = [own.x + own.width, own.y + own.height];
    const trim = column > 0 ? (row > 0 ? 'both' : 'left') : row > 0 ? 'top' : 'none';
    const advice = t(kitWords.boardSheet({ number: index + 1, count: columns * rows, trim }));
    return {
      section: t(kitWords.board()),
      shapes: [
        text(advice, middle.x, 10.5, { ...NOTE, anchor: 'middle' }),
        group({ clip: frame(inset(own, -OVERLAP)) }, [
          placed(job, { x: own.x - tile.x, y: own.y - tile.y }, tiling.square),
        ]),
        ...[column > 0 && own.x, column < columns - 1 && right].flatMap((x) =>
          x ? joinMarks({ x, y: own.y }, { x, y: bottom }) : [],
        ),
        ...[row > 0 && own.y, row < rows - 1 && bottom].flatMap((y) =>
          y ? joinMarks({ x: own.x, y }, { x: right, y }) : [],
        ),
      ],
    };
  });
}

function assemblySteps({ edition }: Job, { square, width, height }: Tiling): Message[] {
  return [
    kitWords.cutSheets(),
    kitWords.joinSheets(),
    kitWords.trimBoard({ width: Math.round(width / 10), height: Math.round(height / 10), square }),
    sentences(kitWords.doors(), edition.passages.length > 0 && kitWords.passages()),
  ];
}

export function assemblyPage(job: Job): Page {
  const body = bodyOf(job);
  const tiling = tilingOf(job);
  const steps = stack(
    assemblySteps(job, tiling).map((words) =>
      paragraph([{ words: t(words), face: 'text', fill: BLACK }], body.width, 3.9, job.measure),
    ),
    2,
  );
  const scale = Math.min(body.width / tiling.width, (body.height - steps.height - 8) / tiling.height);
  const corner = { x: middleOf(body).x - (tiling.width * scale) / 2, y: body.y };
  const numbers = tilesOf(tiling).flatMap((tile, index) => {
    const box = { x: tile.x * scale, y: tile.y * scale, width: tile.width * scale, height: tile.height * scale };
    const { x, y } = middleOf(box);
    return [
      path(frame(box), { stroke: WHITE, weight: 1.4 }),
      path(frame(box), { ...FOLD, weight: 0.5 }),
      path(oval(x, y, 7), { fill: WHITE, stroke: BLACK, weight: 0.6 }),
      text(String(index + 1), x, y + 3.2, { face: 'bold', size: 10, fill: BLACK, anchor: 'middle' }),
    ];
  });
  return headedPage(job, kitWords.makingBoard(), kitWords.boardOrder(), [
    placed(job, corner, tiling.square * scale),
    group(corner, numbers),
    group({ x: body.x, y: body.y + tiling.height * scale + 7 }, steps.shapes),
  ]);
}

/** The whole board on one page of its own size, for a print shop. */
export function posterOf(job: Job): { sheet: Box; sides: Page[] } {
  const { bounds } = boardGeometry(job.edition);
  const { square, margin } = POSTER;
  const side = (length: number): number => (length * square) / CELL + 2 * margin;
  const sheet = { x: 0, y: 0, width: side(bounds.width), height: side(bounds.height) };
  const shapes = [
    placed(job, { x: margin, y: margin }, square),
    text(t(kitWords.iconCredit()), margin, sheet.height - 5, {
      face: 'text',
      size: 2.6,
      fill: GREY,
      maxWidth: sheet.width - 2 * margin,
    }),
  ];
  return { sheet, sides: [{ section: t(kitWords.board()), shapes }] };
}
