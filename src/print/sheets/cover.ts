import { BLACK } from '../../art/colour.js';
import { ICON_CREDIT } from '../../art/icons.js';
import { fitted } from '../../art/lettering.js';
import { drawLid, LID } from '../../art/lids.js';
import { CHALK_OUTLINE, drawSigil } from '../../art/motifs.js';
import { d, frame, repeat } from '../../art/outlines.js';
import { type Box, group, inset, middleOf, path, type Shape, text } from '../../art/shapes.js';
import { seatLimits } from '../../edition/edition.js';
import { rulesText } from '../../games/registries/rules-text.js';
import { t } from '../../i18n/format.js';
import { PAPERS } from '../options.js';
import { bodyOf, CUT, GREY, headingColour, type Job, MARGIN, NOTE, type Page, sheetOf } from '../page.js';
import { type Block, paragraph, stack } from '../paragraphs.js';

const BANNER = 36;

function picture({ edition, theme }: Job, box: Box): Shape {
  if (!theme.inkSaver) return group({ ...box, scale: box.width / LID.width }, drawLid(edition.game));
  const motif = edition.game === 'clou' ? [path(CHALK_OUTLINE, { stroke: BLACK, weight: 1 })] : drawSigil(48, BLACK);
  return group({ ...middleOf(box), scale: 1.25 }, motif);
}

function lid(job: Job, box: Box): Shape[] {
  const { edition, theme } = job;
  const { min, max } = seatLimits(edition);
  const players = min === max ? `${min} players` : `${min} to ${max} players`;
  const hook =
    edition.game === 'clou'
      ? `Who killed ${edition.victim ?? 'the victim'}?`
      : 'One of you will be sacrificed tonight.';
  const words = inset(box, 6, 0);
  return [
    path(frame(box), { fill: theme.ground }),
    picture(job, { ...box, y: box.y + BANNER, height: box.height - BANNER }),
    ...fitted(
      edition.title,
      { ...words, y: box.y + 1.5, height: 25 },
      { face: edition.game, size: 22, fill: theme.accent },
    ),
    ...fitted(
      `${hook} A game of murder for ${players}.`,
      { ...words, y: box.y + 26.5, height: 8 },
      { face: 'italic', size: 4.6, fill: theme.onGround },
    ),
    path(frame(box), { stroke: theme.ink, weight: 0.6 }),
  ];
}

function titled(job: Job, title: string, blocks: readonly Block[]): Block {
  const heading = paragraph([{ words: title, face: job.edition.game, fill: headingColour(job) }], 80, 4.8, job.measure);
  return stack([heading, ...blocks], 0.4);
}

function contents(job: Job, inside: readonly Page[], width: number): Block {
  const sections = inside.map(({ section }) => section);
  const rows = [...new Set(sections)].map((section) => {
    const [first, last] = [sections.indexOf(section) + 2, sections.lastIndexOf(section) + 2];
    const pages = first === last ? String(first) : `${first} to ${last}`;
    return { height: 3.9, shapes: [text(section, 0, 3.2, NOTE), text(pages, width, 3.2, { ...NOTE, anchor: 'end' })] };
  });
  return titled(job, 'In this kit', rows);
}

function howToPrint(job: Job, width: number): Block {
  const { paper, backs } = job.options;
  const sides = backs ? 'on both sides, flipping on the long edge' : 'on one side';
  const thick = backs
    ? 'Use thin card if you can.'
    : 'Use thin card, or put the cards in sleeves, so that they cannot be read from behind.';
  const words = `Print on ${PAPERS[paper].name} paper, ${sides}, at actual size (100%), not "fit to page". ${thick} You will need scissors and glue to make it, and two dice and some pencils to play.`;
  const ruler = {
    height: 8,
    shapes: [
      path(`M0 6h50${repeat(6, (tick) => d`M${tick * 10} 6v-2.5`)}`, CUT),
      text('This ruler should measure 50 mm.', 53, 6, { ...NOTE, face: 'italic', size: 3 }),
    ],
  };
  return titled(job, 'How to print it', [
    paragraph([{ words, face: 'text', fill: BLACK }], width, NOTE.size, job.measure),
    ruler,
  ]);
}

function credits(job: Job, width: number): Block {
  const words = `${t(rulesText(job.edition).credit)} ${ICON_CREDIT} (creativecommons.org/licenses/by/3.0). Made with Foul Play, which is not affiliated with the owners of Clue or Cluedo.`;
  return paragraph([{ words, face: 'text', fill: GREY }], width, 2.6, job.measure);
}

/** `inside` is every side that follows the cover. */
export function coverPage(job: Job, inside: readonly Page[]): Page {
  const { x, width } = bodyOf(job);
  const box = { x, y: MARGIN, width, height: BANNER + (width * LID.height) / LID.width };
  const y = box.y + box.height + 5;
  const smallPrint = credits(job, width);
  return {
    section: 'Cover',
    shapes: [
      ...lid(job, box),
      group({ x, y }, contents(job, inside, 68).shapes),
      group({ x: x + 80, y }, howToPrint(job, width - 80).shapes),
      group({ x, y: sheetOf(job).height - MARGIN - smallPrint.height }, smallPrint.shapes),
    ],
  };
}
