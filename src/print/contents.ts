import { text } from '../art/shapes.js';
import { t } from '../i18n/format.js';
import { footer, GREY, type Job, type Page, sheetOf } from './page.js';
import { assemblyPage, boardTiles } from './sheets/board.js';
import { cardSheets } from './sheets/cards.js';
import { castPages } from './sheets/cast.js';
import { coverPage } from './sheets/cover.js';
import { notebookPages } from './sheets/notebook.js';
import { rulesPages } from './sheets/rules.js';
import { kitWords } from './words.js';

/** Everything that is cut out, written on or laid on the table, so that it needs a sheet to itself. */
function looseSheets(job: Job): Page[] {
  return [...boardTiles(job), ...cardSheets(job), ...job.design.parts(job), ...notebookPages(job)];
}

function otherSide(job: Job, { section, reverse }: Page): Page {
  const { width, height } = sheetOf(job);
  const note = text(t(kitWords.blankSide()), width / 2, height / 2, {
    face: 'italic',
    size: 3,
    fill: GREY,
    anchor: 'middle',
  });
  return { section, shapes: reverse ?? [note] };
}

/** Every side of the kit, in order. With backs, each loose sheet begins on an odd page and is followed by its reverse. */
export function kitSides(job: Job): Page[] {
  const bothSides = (page: Page): Page[] => (job.options.backs ? [page, otherSide(job, page)] : [page]);
  const reading = [...rulesPages(job), ...castPages(job), assemblyPage(job)];
  // The cover comes before these, so an odd number of them fills whole sheets.
  const padded = reading.flatMap((page, index) =>
    index === reading.length - 1 && index % 2 === 1 ? bothSides(page) : page,
  );
  const inside = [...padded, ...looseSheets(job).flatMap(bothSides)];
  const numbered = inside.map((page, index) => ({
    section: page.section,
    shapes: [...page.shapes, ...footer(job, page.section, index + 2)],
  }));
  return [coverPage(job, inside), ...numbered];
}
