import { BLACK, mix, WHITE } from '../art/colour.js';
import { fitted, type Measure } from '../art/lettering.js';
import { type Box, type Lettering, type Paint, type Shape, text } from '../art/shapes.js';
import type { Theme } from '../art/theme.js';
import type { Edition } from '../edition/edition.js';
import { t } from '../i18n/format.js';
import type { Message } from '../i18n/message.js';
import type { KitDesign } from './design.js';
import { runsFromRight } from './direction.js';
import { type KitOptions, PAPERS } from './options.js';
import { kitWords } from './words.js';

/** Everything on paper is measured in millimetres, from the top left. */
export interface Page {
  /** For the PDF's bookmarks and the list of contents. Neighbouring pages may share it. */
  readonly section: string;
  readonly shapes: readonly Shape[];
  /** What goes on the other side, if both are printed. */
  readonly reverse?: readonly Shape[];
}

/** What every sheet is drawn from. */
export interface Job {
  readonly edition: Edition;
  readonly design: KitDesign;
  readonly options: KitOptions;
  readonly theme: Theme;
  readonly measure: Measure;
  /** Drawn once, for the tiles and the picture of them. */
  readonly board: readonly Shape[];
}

/** Home printers reach to about 6.5 mm from the edge. */
export const MARGIN = 10;
const HEADER = 18;
const FOOTER = 12;

export const CUT: Paint = { stroke: BLACK, weight: 0.2 };
export const FOLD: Paint = { stroke: BLACK, weight: 0.2, dash: [1.2, 1.2] };
export const GREY = '#555555';
export const NOTE: Lettering = { face: 'text', size: 3.3, fill: BLACK, anchor: 'start' };

export function sheetOf({ options }: Job): Box {
  const { width, height } = PAPERS[options.paper];
  return { x: 0, y: 0, width, height };
}

/** Between a page's heading and its foot. */
export function bodyOf(job: Job): Box {
  const { width, height } = sheetOf(job);
  const y = MARGIN + HEADER;
  return { x: MARGIN, y, width: width - 2 * MARGIN, height: height - y - FOOTER - 2 };
}

/** The game's colour, dark enough for lettering on white. */
export function headingColour({ theme }: Job): string {
  return mix(theme.accent, theme.ink, 0.45);
}

/** A pale wash of a colour, or none when saving ink. */
export function tint({ theme }: Job, colour: string): string {
  return theme.inkSaver ? WHITE : mix(colour, WHITE, 0.84);
}

function heading(job: Job, title: string, instructions: string): Shape[] {
  const { x, width } = bodyOf(job);
  const anchor = runsFromRight(title) ? 'end' : 'start';
  const lettering = { face: job.theme.face, size: 7, fill: job.theme.ink, maxWidth: width, anchor } as const;
  return [
    text(title, anchor === 'end' ? x + width : x, MARGIN + 6, lettering),
    ...fitted(instructions, { x, y: MARGIN + 8, width, height: 8 }, { ...NOTE, anchor }),
  ];
}

/** A page that has a heading and a line on what to do with it. */
export function headedPage(job: Job, title: Message, instructions: Message, shapes: readonly Shape[]): Page {
  return { section: t(title), shapes: [...heading(job, t(title), t(instructions)), ...shapes] };
}

export function footer(job: Job, section: string, number: number): Shape[] {
  const { width, height } = sheetOf(job);
  const lettering = { face: 'text', size: 2.6, fill: GREY } as const;
  const y = height - 7;
  return [
    text(job.edition.title, MARGIN, y, { ...lettering, maxWidth: width - 80 }),
    text(t(kitWords.footer({ section, number })), width - MARGIN, y, { ...lettering, anchor: 'end' }),
  ];
}

/** Boxes of one size in rows, centred across an area and starting at its top. */
export function gridIn(area: Box, width: number, height: number, gap: number): Box[] {
  const [columns, rows] = [(area.width + gap) / (width + gap), (area.height + gap) / (height + gap)].map((count) =>
    Math.floor(count + 1e-6),
  ) as [number, number];
  const left = area.x + (area.width + gap - columns * (width + gap)) / 2;
  return Array.from({ length: columns * rows }, (_, index) => ({
    x: left + (index % columns) * (width + gap),
    y: area.y + Math.floor(index / columns) * (height + gap),
    width,
    height,
  }));
}
