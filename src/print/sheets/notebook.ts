import { BLACK } from '../../art/colour.js';
import { fitted } from '../../art/lettering.js';
import { frame, line, repeat } from '../../art/outlines.js';
import { roundel } from '../../art/pieces.js';
import { type Box, group, icon, inset, middleOf, type Point, path, type Shape } from '../../art/shapes.js';
import { range } from '../../core/lists.js';
import { type Card, type Edition, seatLimits } from '../../edition/edition.js';
import { bodyOf, CUT, GREY, headedPage, type Job, NOTE, type Page, tint } from '../page.js';

/** A label is words, or a card with its emblem. */
type Label = string | Card;

interface Table {
  readonly title: string;
  readonly columns: readonly Label[];
  readonly rows: readonly Label[];
}

const TITLE = 9;
const TALLEST_ROW = 9;
const RULE = { stroke: GREY, weight: 0.15 };

function tablesOf(edition: Edition): Table[] {
  const { game, suspects, weapons, rooms } = edition;
  if (game === 'clou') {
    const columns = range(seatLimits(edition).max).map(() => '');
    return [
      { title: 'Who?', columns, rows: suspects },
      { title: 'What?', columns, rows: weapons },
      { title: 'Where?', columns, rows: rooms },
    ];
  }
  return [
    { title: 'Weapons seen', columns: rooms, rows: weapons },
    { title: 'Rivals', columns: ['Who', 'How', 'Where', 'Weapon', 'Power'], rows: suspects },
    { title: 'New quarries', columns: [''], rows: ['First', 'Second', 'Third'] },
  ];
}

/** Without its colour, which would be a blot at this size. */
function smallEmblem(card: Card, middle: Point, size: number): Shape {
  return card.picture
    ? group({ ...middle, scale: size / 100 }, roundel(card, 58, true))
    : icon(card.icon, middle, size, BLACK);
}

function rowLabel(label: Label, box: Box): Shape[] {
  const size = Math.min(5, box.height - 0.8);
  const words = { ...inset(box, 0, 0.3), x: box.x + size + 2, width: box.width - size - 2.5 };
  if (typeof label === 'string') return fitted(label, words, NOTE);
  return [
    smallEmblem(label, { x: box.x + size / 2 + 1, y: middleOf(box).y }, size),
    ...fitted(label.name, words, NOTE),
  ];
}

function columnLabel(label: Label, box: Box): Shape[] {
  if (typeof label !== 'string') return [smallEmblem(label, middleOf(box), Math.min(box.width, box.height) - 1)];
  return label ? fitted(label, box, { face: 'text', size: 2.5, fill: BLACK }) : [];
}

function drawTable(job: Job, { title, columns, rows }: Table, width: number, rowHeight: number): Shape[] {
  const names = width * 0.44;
  const cell = (width - names) / columns.length;
  const height = (rows.length + 1) * rowHeight;
  const grid =
    repeat(rows.length, (row) => line(0, (row + 1) * rowHeight, width, (row + 1) * rowHeight)) +
    repeat(columns.length, (column) => line(names + column * cell, 0, names + column * cell, height));
  const head = { x: 0, y: 0, width, height: rowHeight };
  return [
    path(frame(head), { fill: tint(job, job.theme.accent) }),
    ...fitted(title, { ...head, x: 1.5, width: names - 2 }, { ...NOTE, face: job.edition.game, size: 4.6 }),
    ...columns.flatMap((label, column) => columnLabel(label, { ...head, x: names + column * cell, width: cell })),
    ...rows.flatMap((label, row) => rowLabel(label, { ...head, y: (row + 1) * rowHeight, width: names })),
    path(grid, RULE),
    path(frame({ ...head, height }), { stroke: BLACK, weight: 0.35 }),
  ];
}

function notebookSheet(job: Job, width: number, height: number): Shape[] {
  const tables = tablesOf(job.edition);
  const rowCount = tables.reduce((count, { rows }) => count + rows.length + 1, 0);
  const rowHeight = Math.min(TALLEST_ROW, (height - TITLE - 2 * tables.length) / rowCount);
  let y = TITLE;
  return [
    ...fitted(
      job.edition.title,
      { x: 0, y: 0, width, height: TITLE - 1 },
      { face: job.edition.game, size: 6, fill: BLACK },
    ),
    ...tables.map((table) => {
      const drawn = group({ y }, drawTable(job, table, width, rowHeight));
      y += (table.rows.length + 1) * rowHeight + 2;
      return drawn;
    }),
  ];
}

const ADVICE = {
  clou: "Cut down the middle. Write the players' initials above the columns. Tick a card that someone holds, and cross one that they cannot hold.",
  cthluedo:
    'Cut down the middle. Note where you have seen or left each Weapon (the emblems are those on the board), and what you learn about your rivals.',
};

/** Two to a page, and enough for a full table. */
export function notebookPages(job: Job): Page[] {
  const body = bodyOf(job);
  const { x } = middleOf(body);
  const sheet = notebookSheet(job, body.width / 2 - 5, body.height);
  const page = headedPage(job, 'Notebook sheets', ADVICE[job.edition.game], [
    group({ ...body, repeated: true }, sheet),
    path(line(x, body.y, x, body.y + body.height), CUT),
    group({ x: x + 5, y: body.y, repeated: true }, sheet),
  ]);
  return range(Math.ceil(seatLimits(job.edition).max / 2)).map(() => page);
}
