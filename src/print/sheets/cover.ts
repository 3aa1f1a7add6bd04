import { BLACK } from '../../art/colour.js';
import { LID } from '../../art/game-art.js';
import { fitted } from '../../art/lettering.js';
import { d, frame, repeat } from '../../art/outlines.js';
import { type Box, group, inset, middleOf, path, type Shape, text } from '../../art/shapes.js';
import { seatLimits } from '../../edition/edition.js';
import { hasOriginalCast } from '../../edition/original-cast.js';
import { rulebookWords } from '../../engine/rulebook-words.js';
import { t } from '../../i18n/format.js';
import { type Message, sentences } from '../../i18n/message.js';
import { runsFromRight } from '../direction.js';
import { PAPERS } from '../options.js';
import { bodyOf, CUT, GREY, headingColour, type Job, MARGIN, NOTE, type Page, sheetOf } from '../page.js';
import { type Block, paragraph, stack } from '../paragraphs.js';
import { kitWords } from '../words.js';

const BANNER = 36;

function picture({ design, edition, theme }: Job, box: Box): Shape {
  if (!theme.inkSaver) return group({ ...box, scale: box.width / LID.width }, [design.lid(edition)]);
  return group({ ...middleOf(box), scale: 1.25 }, design.plainLid(edition));
}

function lid(job: Job, box: Box): Shape[] {
  const { edition, theme } = job;
  const { min, max } = seatLimits(edition);
  const players = min === max ? kitWords.players({ count: min }) : kitWords.playerRange({ min, max });
  const words = inset(box, 6, 0);
  return [
    path(frame(box), { fill: theme.ground }),
    picture(job, { ...box, y: box.y + BANNER, height: box.height - BANNER }),
    ...fitted(
      edition.title,
      { ...words, y: box.y + 1.5, height: 25 },
      { face: theme.face, size: 22, fill: theme.accent },
    ),
    ...fitted(
      t(sentences(job.design.hook(edition), players)),
      { ...words, y: box.y + 26.5, height: 8 },
      { face: 'italic', size: 4.6, fill: theme.onGround },
    ),
    path(frame(box), { stroke: theme.ink, weight: 0.6 }),
  ];
}

function titled(job: Job, title: Message, width: number, blocks: readonly Block[]): Block {
  const heading = paragraph(
    [{ words: t(title), face: job.theme.face, fill: headingColour(job) }],
    width,
    4.8,
    job.measure,
  );
  return stack([heading, ...blocks], 0.4);
}

function contents(job: Job, inside: readonly Page[], width: number): Block {
  const sections = inside.map(({ section }) => section);
  const rows = [...new Set(sections)].map((section) => {
    const [first, last] = [sections.indexOf(section) + 2, sections.lastIndexOf(section) + 2];
    const pages = first === last ? String(first) : t(kitWords.pageRange({ first, last }));
    const [left, right] = runsFromRight(section) ? [pages, section] : [section, pages];
    return { height: 3.9, shapes: [text(left, 0, 3.2, NOTE), text(right, width, 3.2, { ...NOTE, anchor: 'end' })] };
  });
  return titled(job, kitWords.contents(), width, rows);
}

function howToPrint(job: Job, width: number): Block {
  const { paper, backs } = job.options;
  const printing = backs ? kitWords.printBothSides : kitWords.printOneSide;
  const words = t(sentences(printing({ paper: PAPERS[paper].name }), kitWords.tools()));
  const ruler = {
    height: 8,
    shapes: [
      path(`M0 6h50${repeat(6, (tick) => d`M${tick * 10} 6v-2.5`)}`, CUT),
      text(t(kitWords.ruler()), 53, 6, { ...NOTE, face: 'italic', size: 3 }),
    ],
  };
  return titled(job, kitWords.howToPrint(), width, [
    paragraph([{ words, face: 'text', fill: BLACK }], width, NOTE.size, job.measure),
    ruler,
  ]);
}

function credits({ design, edition, measure }: Job, width: number): Block {
  const credit = hasOriginalCast(edition)
    ? design.rulebook.text(edition).credit
    : sentences(design.origin, rulebookWords.ownCast());
  const words = t(sentences(credit, kitWords.smallPrint({ icons: kitWords.iconCredit() })));
  return paragraph([{ words, face: 'text', fill: GREY }], width, 2.6, measure);
}

/** `inside` is every side that follows the cover. */
export function coverPage(job: Job, inside: readonly Page[]): Page {
  const { x, width } = bodyOf(job);
  const box = { x, y: MARGIN, width, height: BANNER + (width * LID.height) / LID.width };
  const y = box.y + box.height + 5;
  const smallPrint = credits(job, width);
  return {
    section: t(kitWords.cover()),
    shapes: [
      ...lid(job, box),
      group({ x, y }, contents(job, inside, 68).shapes),
      group({ x: x + 80, y }, howToPrint(job, width - 80).shapes),
      group({ x, y: sheetOf(job).height - MARGIN - smallPrint.height }, smallPrint.shapes),
    ],
  };
}
