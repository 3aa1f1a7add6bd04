import { fitted } from '../../../art/lettering.js';
import { d, frame, rect } from '../../../art/outlines.js';
import { type Box, boxAround, group, inset, middleOf, path, type Shape, text } from '../../../art/shapes.js';
import { t } from '../../../i18n/format.js';
import { bodyOf, CUT, FOLD, GREY, headedPage, type Job, type Page } from '../../../print/page.js';
import { kitWords } from '../../../print/words.js';
import { CHALK_OUTLINE, clapperStick, EMPTY_STAND, tape } from '../art/motifs.js';
import { clouKitWords } from './words.js';

/** Three cards slide in with a few millimetres to spare. */
const [WIDTH, HEIGHT] = [70, 94];
const [TAB, FLAP] = [12, 30];

/** In the cards' units, four to the millimetre. */
function front({ edition, theme }: Job): Shape[] {
  const [width, height] = [WIDTH * 4, HEIGHT * 4];
  const band = (y: number, depth: number): Box => ({ x: 20, y, width: width - 40, height: depth });
  const strip = boxAround({ x: 0, y: 0 }, 220, 50);
  return [
    path(rect(0, 0, width, height), { fill: theme.ground }),
    ...clapperStick(band(18, 20), 1, theme),
    ...clapperStick(band(38, 20), -1, theme),
    ...fitted(edition.title, band(66, 78), { face: theme.face, size: 58, fill: theme.accent }),
    group({ x: width / 2, y: 196, scale: 1.1 }, [
      path(edition.missing ? EMPTY_STAND : CHALK_OUTLINE, { stroke: theme.onGround, weight: 2.5 }),
    ]),
    group({ x: width / 2, y: 288, turn: -4 }, [
      path(tape(strip), { fill: theme.paper, stroke: theme.ink, weight: 1.5 }),
      ...fitted(t(clouKitWords.solution()), inset(strip, 5), { face: theme.face, size: 34, fill: theme.blood }),
    ]),
    ...fitted(t(clouKitWords.closedSet()), band(330, 28), { face: 'italic', size: 16, fill: theme.onGround }),
  ];
}

export function envelopePage(job: Job): Page {
  const body = bodyOf(job);
  const outline = d`M0 0l5 ${-FLAP}h${WIDTH - 10}l5 ${FLAP}h${WIDTH / 2 - 12}a12 12 0 0 0 24 0h${WIDTH / 2 - 13}v${HEIGHT}h${1 - WIDTH}l-6 ${TAB}h${12 - WIDTH}l-6 ${-TAB}l${-TAB} -6v${12 - HEIGHT}z`;
  const glue = text(t(kitWords.glue()), 0, 1, { face: 'italic', size: 3, fill: GREY, anchor: 'middle' });
  const folds = frame({ x: 0, y: 0, width: WIDTH, height: HEIGHT });
  return headedPage(job, clouKitWords.envelope(), clouKitWords.makingEnvelope(), [
    group({ x: middleOf(body).x - WIDTH + TAB / 2, y: body.y + FLAP + 15 }, [
      path(outline, { ...CUT, fill: job.theme.paper }),
      group({ scale: 0.25 }, front(job)),
      path(folds, FOLD),
      group({ x: -TAB / 2, y: HEIGHT / 2, turn: -90 }, [glue]),
      group({ x: WIDTH / 2, y: HEIGHT + TAB / 2 }, [glue]),
    ]),
  ]);
}
