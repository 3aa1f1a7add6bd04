import PDFDocument from 'pdfkit';
import { drawBoard } from '../art/board/board.js';
import type { IconOutlines } from '../art/icons.js';
import type { Box, Face, Shape } from '../art/shapes.js';
import { themeOf } from '../art/theme.js';
import { accept, type Outcome } from '../core/refusal.js';
import type { Card, Edition } from '../edition/edition.js';
import { KIT_DESIGNS } from '../games/registries/print.js';
import { retellingOf } from '../games/registries/retellings.js';
import { t } from '../i18n/format.js';
import { locale } from '../i18n/language.js';
import { list, type Message } from '../i18n/message.js';
import { retell } from '../i18n/retelling.js';
import { kitSides } from './contents.js';
import { kitFaultWords } from './fault-words.js';
import type { FontReader } from './font-files.js';
import { loadTypesetter, type Typesetter } from './fonts.js';
import type { KitOptions } from './options.js';
import { type Job, type Page, sheetOf } from './page.js';
import { Painter } from './painter.js';
import { type Redraw, redrawPictures } from './pictures.js';
import { posterOf } from './sheets/board.js';
import { TextWriter } from './text-writer.js';

/** What a kit needs from outside, so that the same code makes it in Node and in the page. */
export interface Supplies {
  readonly readFont: FontReader;
  readonly redraw: Redraw;
  /** Looks up the icons of these names. */
  readonly loadIcons: (names: readonly string[]) => Promise<IconOutlines>;
}

export interface Kit {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  /** A sentence for each name or line that has letters which no font covers. */
  readonly warnings: readonly Message[];
}

const POINTS_PER_MILLIMETRE = 72 / 25.4;

function cardsOf({ suspects, weapons, rooms }: Edition): Card[] {
  return [...suspects, ...weapons, ...rooms];
}

/** Everything that the edition's maker typed, with the name by which they can find it. */
function typedText(edition: Edition): { kind: 'title' | 'victim' | 'name' | 'text'; name: string; words: string }[] {
  const { title, victim = '' } = edition;
  return [
    { kind: 'title', name: title, words: title },
    { kind: 'victim', name: victim, words: victim },
    ...cardsOf(edition).flatMap(({ name, text = '' }) => [
      { kind: 'name', name, words: name } as const,
      { kind: 'text', name, words: text } as const,
    ]),
  ];
}

function unprintable(edition: Edition, faces: readonly Face[], typeset: Typesetter): Message[] {
  const described = (letter: string): string => {
    const codes = [...letter].map(
      (symbol) => `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
    );
    return `${letter} (${codes.join(' ')})`;
  };
  return typedText(edition).flatMap(({ kind, name, words }) => {
    const runs = faces.flatMap((face) => typeset(words, face));
    const missing = [...new Set(runs.filter((run) => run.font === null).map((run) => described(run.text)))];
    if (missing.length === 0) return [];
    return kitFaultWords.unprintable({ kind, name, letters: list(missing, 'commas') });
  });
}

function iconsIn(shapes: readonly Shape[]): string[] {
  return shapes.flatMap((shape) =>
    shape.kind === 'icon' ? shape.name : shape.kind === 'group' ? iconsIn(shape.shapes) : [],
  );
}

function paintSides(pdf: PDFKit.PDFDocument, painter: Painter, sheet: Box, sides: readonly Page[]): void {
  const size = [sheet.width, sheet.height].map((side) => Math.round(side * POINTS_PER_MILLIMETRE * 100) / 100);
  sides.forEach(({ section, shapes }, index) => {
    pdf.addPage({ size, margin: 0 }).scale(POINTS_PER_MILLIMETRE).lineCap('round').lineJoin('round');
    if (section !== sides[index - 1]?.section) pdf.outline.addItem(section);
    painter.paint(shapes);
  });
}

function bytesOf(pdf: PDFKit.PDFDocument): Promise<Uint8Array<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    pdf.on('data', (chunk) => chunks.push(chunk));
    pdf.on('end', async () => resolve(new Uint8Array(await new Blob(chunks).arrayBuffer())));
    pdf.on('error', reject);
    pdf.end();
  });
}

/** The whole print-and-play kit of an edition, or its poster, as one PDF. */
export async function makeKit(edition: Edition, options: KitOptions, supplies: Supplies): Promise<Outcome<Kit>> {
  const { default: design } = await KIT_DESIGNS[edition.game]();
  const pictures = await redrawPictures(cardsOf(edition), supplies.redraw);
  if (!pictures.ok) return pictures;
  const theme = themeOf(design.art.palette, options.inkSaver);
  const faces = [theme.face, 'text', 'italic', 'bold'] as const;
  // The rules stand for all of our own words, in whichever script they are.
  const rules = design.rulebook.text(edition).sections.flatMap(({ items }) => items.map(({ text }) => t(text)));
  const sample = [...typedText(edition).map(({ words }) => words), ...rules];
  const typeset = await loadTypesetter(faces, sample.join(' '), supplies.readFont);
  // Nothing is awaited while these words are in force, so no other kit can get them.
  retell(retellingOf(edition));
  const info = { Title: edition.title, Creator: 'Foul Play' };
  // An empty font keeps PDFKit from loading Helvetica, which it would not embed.
  const pdf = new PDFDocument({ autoFirstPage: false, font: '', pdfVersion: '1.7', lang: locale(), info });
  const writer = new TextWriter(pdf, typeset);
  const board = drawBoard(design.art, edition, options.inkSaver);
  const job: Job = { edition, design, options, theme, board, measure: writer.measure };
  const { sheet, sides } = options.poster ? posterOf(job) : { sheet: sheetOf(job), sides: kitSides(job) };
  retell(null);
  const icons = await supplies.loadIcons([...new Set(sides.flatMap(({ shapes }) => iconsIn(shapes)))]);
  paintSides(pdf, new Painter(pdf, writer, icons, pictures.value), sheet, sides);
  return accept({ pdf: await bytesOf(pdf), pages: sides.length, warnings: unprintable(edition, faces, typeset) });
}
