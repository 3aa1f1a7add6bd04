import { BLACK } from '../../art/colour.js';
import { fitted, nameOf } from '../../art/lettering.js';
import { frame, line, repeat } from '../../art/outlines.js';
import { roundel } from '../../art/pieces.js';
import { type Box, group, icon, inset, middleOf, type Point, path, type Shape } from '../../art/shapes.js';
import { range } from '../../core/lists.js';
import { type Card, seatLimits } from '../../edition/edition.js';
import { t } from '../../i18n/format.js';
import type { Grid, Label } from '../design.js';
import { asRead, readingSide } from '../direction.js';
import { bodyOf, CUT, GREY, headedPage, type Job, NOTE, type Page, tint } from '../page.js';
import { kitWords } from '../words.js';

const TITLE = 9;
const TALLEST_ROW = 9;
const RULE = { stroke: GREY, weight: 0.15 };

/** Without its colour, which would be a blot at this size. */
function smallEmblem(card: Card, middle: Point, size: number): Shape {
  return card.picture
    ? group({ ...middle, scale: size / 100 }, roundel(card, 58, true))
    : icon(card.icon, middle, size, BLACK);
}

function rowLabel(label: Label, box: Box): Shape[] {
  const size = Math.min(5, box.height - 0.8);
  const words = asRead({ ...inset(box, 0, 0.3), x: box.x + size + 2, width: box.width - size - 2.5 }, box);
  const lettering = { ...NOTE, anchor: readingSide() };
  if (!label) return [];
  if ('code' in label) return fitted(t(label), words, lettering);
  return [
    smallEmblem(label, middleOf(asRead({ ...box, x: box.x + 1, width: size }, box)), size),
    ...fitted(nameOf(label), words, lettering),
  ];
}

function columnLabel(label: Label, box: Box): Shape[] {
  if (!label) return [];
  if ('code' in label) return fitted(t(label), box, { face: 'text', size: 2.5, fill: BLACK });
  return [smallEmblem(label, middleOf(box), Math.min(box.width, box.height) - 1)];
}

function drawGrid(job: Job, { title, columns, rows }: Grid, width: number, rowHeight: number): Shape[] {
  const names = width * 0.44;
  const cell = (width - names) / columns.length;
  const height = (rows.length + 1) * rowHeight;
  const head = { x: 0, y: 0, width, height: rowHeight };
  const place = (part: Partial<Box>): Box => asRead({ ...head, ...part }, head);
  const edgeOf = (column: number): number => place({ x: names + column * cell, width: 0 }).x;
  const ruling =
    repeat(rows.length, (row) => line(0, (row + 1) * rowHeight, width, (row + 1) * rowHeight)) +
    repeat(columns.length, (column) => line(edgeOf(column), 0, edgeOf(column), height));
  const heading = { ...NOTE, face: job.theme.face, size: 4.6, anchor: readingSide() };
  return [
    path(frame(head), { fill: tint(job, job.theme.accent) }),
    ...fitted(t(title), place({ x: 1.5, width: names - 2 }), heading),
    ...columns.flatMap((label, column) => columnLabel(label, place({ x: names + column * cell, width: cell }))),
    ...rows.flatMap((label, row) => rowLabel(label, place({ y: (row + 1) * rowHeight, width: names }))),
    path(ruling, RULE),
    path(frame({ ...head, height }), { stroke: BLACK, weight: 0.35 }),
  ];
}

function notebookSheet(job: Job, width: number, height: number): Shape[] {
  const grids = job.design.notebook(job.edition);
  const rowCount = grids.reduce((count, { rows }) => count + rows.length + 1, 0);
  const rowHeight = Math.min(TALLEST_ROW, (height - TITLE - 2 * grids.length) / rowCount);
  let y = TITLE;
  return [
    ...fitted(
      job.edition.title,
      { x: 0, y: 0, width, height: TITLE - 1 },
      { face: job.theme.face, size: 6, fill: BLACK },
    ),
    ...grids.map((grid) => {
      const drawn = group({ y }, drawGrid(job, grid, width, rowHeight));
      y += (grid.rows.length + 1) * rowHeight + 2;
      return drawn;
    }),
  ];
}

/** Two to a page, and enough for a full table. */
export function notebookPages(job: Job): Page[] {
  const body = bodyOf(job);
  const { x } = middleOf(body);
  const sheet = notebookSheet(job, body.width / 2 - 5, body.height);
  const page = headedPage(job, kitWords.notebook(), job.design.notebookAdvice, [
    group({ ...body, repeated: true }, sheet),
    path(line(x, body.y, x, body.y + body.height), CUT),
    group({ x: x + 5, y: body.y, repeated: true }, sheet),
  ]);
  return range(Math.ceil(seatLimits(job.edition).max / 2)).map(() => page);
}
