import { BLACK } from '../../art/colour.js';
import { line } from '../../art/outlines.js';
import { group, path } from '../../art/shapes.js';
import { inGroupsOf } from '../../core/lists.js';
import type { RulesItem, RulesSection } from '../../engine/rulebook.js';
import { parts, t } from '../../i18n/format.js';
import { runsFromRight } from '../direction.js';
import { bodyOf, headedPage, headingColour, type Job, type Page } from '../page.js';
import { type Block, paragraph, type Span, stack } from '../paragraphs.js';
import { kitWords } from '../words.js';

const GUTTER = 8;
const GAP = 1.6;
/** From 11 point down to 9: the largest that needs no extra page is used. */
const SIZES = [3.9, 3.75, 3.6, 3.45, 3.3, 3.15];

function itemSpans(job: Job, { text, ruling }: RulesItem): Span[] {
  const pieces = parts<Span>(text, { b: (inside) => ({ words: inside.join(''), face: 'bold', fill: BLACK }) });
  return [
    { words: ruling ? `${t(kitWords.ruling())} ` : '', face: 'italic', fill: headingColour(job) },
    ...pieces.map((words): Span => (typeof words === 'string' ? { words, face: 'text', fill: BLACK } : words)),
  ];
}

/** A heading is joined to its first paragraph, so that it never ends a column. */
function sectionBlocks(job: Job, { title, items }: RulesSection, width: number, size: number): Block[] {
  const words = paragraph(
    [{ words: t(title), face: job.theme.face, fill: headingColour(job) }],
    width,
    size * 1.35,
    job.measure,
  );
  const rule = path(line(0, words.height, width, words.height), { stroke: job.theme.accent, weight: 0.3 });
  const heading = { height: words.height + 2, shapes: [group({ y: 2 }, [...words.shapes, rule])] };
  const paragraphs = items.map((item) => paragraph(itemSpans(job, item), width, size, job.measure));
  return [stack([heading, ...paragraphs.slice(0, 1)], GAP), ...paragraphs.slice(1)];
}

function columnsAt(job: Job, width: number, size: number): Block[][] {
  const { aim, sections } = job.design.rulebook.text(job.edition);
  const blocks = [
    paragraph([{ words: t(aim), face: 'bold', fill: BLACK }], width, size, job.measure),
    ...sections.flatMap((section) => sectionBlocks(job, section, width, size)),
  ];
  const columns: Block[][] = [];
  for (const block of blocks) {
    const column = columns.at(-1);
    if (column && stack([...column, block], GAP).height <= bodyOf(job).height) column.push(block);
    else columns.push([block]);
  }
  return columns;
}

export function rulesPages(job: Job): Page[] {
  const body = bodyOf(job);
  const width = (body.width - GUTTER) / 2;
  const settings = SIZES.map((size) => inGroupsOf(2, columnsAt(job, width, size)));
  const shortest = settings.reduce((best, pages) => (pages.length < best.length ? pages : best));
  const fromRight = runsFromRight(t(job.design.rulebook.text(job.edition).aim));
  return shortest.map((columns) =>
    headedPage(
      job,
      kitWords.rules(),
      kitWords.aboutRulings(),
      columns.map((column, index) =>
        group({ x: body.x + (fromRight ? 1 - index : index) * (width + GUTTER), y: body.y }, stack(column, GAP).shapes),
      ),
    ),
  );
}
