import { inkOn, WHITE } from '../../art/colour.js';
import { fitted, nameOf } from '../../art/lettering.js';
import { line, oval, rect } from '../../art/outlines.js';
import { roundel } from '../../art/pieces.js';
import { type Box, group, middleOf, path, type Shape, text } from '../../art/shapes.js';
import { at, inGroupsOf } from '../../core/lists.js';
import type { Card } from '../../edition/edition.js';
import { t } from '../../i18n/format.js';
import { bodyOf, CUT, FOLD, GREY, gridIn, type Job } from '../page.js';
import { kitWords } from '../words.js';

/** A strip that folds into a tent. Its foot fits within the smallest square. */
const PIECE = { width: 15, face: 28, foot: 13 };
const STRIP = 2 * (PIECE.face + PIECE.foot);
export const GAP = 2;

function standUpPiece(job: Job, card: Card, place: Box): Shape {
  const { inkSaver } = job.options;
  const { width, face, foot } = PIECE;
  const colour = inkSaver ? WHITE : card.colour;
  const left = -width / 2;
  const side = [
    path(rect(left, 0, width, face), { fill: colour }),
    group({ y: 8.5, scale: 0.1 }, [
      path(oval(0, 0, 65), { stroke: inkOn(colour), weight: 4 }),
      ...roundel(card, 62, inkSaver),
    ]),
    ...fitted(
      nameOf(card),
      { x: left + 0.6, y: 16, width: width - 1.2, height: 11.4 },
      { face: job.theme.face, size: 3.8, fill: inkOn(colour) },
    ),
    path(line(left, face, -left, face), FOLD),
  ];
  return group(middleOf(place), [
    ...side,
    group({ turn: 180 }, side),
    text(t(kitWords.glue()), 0, face + foot / 2 + 1, { face: 'italic', size: 2.6, fill: GREY, anchor: 'middle' }),
    path(line(left, 0, -left, 0), { ...FOLD, stroke: inkOn(colour) }),
    path(rect(left, -STRIP / 2, width, STRIP), CUT),
  ]);
}

/** The stand-up pieces, sheet by sheet, and the space that is left on the last. */
export function pieceSheets(job: Job): { sheets: Shape[][]; spare: Box } {
  const { suspects } = job.edition;
  const body = bodyOf(job);
  const places = gridIn(body, PIECE.width, STRIP, GAP);
  const sheets = inGroupsOf(places.length, suspects).map((cards) =>
    cards.map((card, index) => standUpPiece(job, card, at(places, index))),
  );
  const top = at(places, (suspects.length - 1) % places.length).y + STRIP + 3 * GAP;
  return { sheets, spare: { ...body, y: top, height: body.y + body.height - top } };
}
