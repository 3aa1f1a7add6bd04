import { BLACK, inkOn, WHITE } from '../../art/colour.js';
import { fitted } from '../../art/lettering.js';
import { frame, line, oval, rect } from '../../art/outlines.js';
import { drawWeaponToken, PIECE_SIZE, roundel } from '../../art/pieces.js';
import { type Box, group, middleOf, path, type Shape, text } from '../../art/shapes.js';
import { at, inGroupsOf } from '../../core/lists.js';
import type { Card } from '../../edition/edition.js';
import { bodyOf, CUT, FOLD, GREY, gridIn, headedPage, type Job, type Page } from '../page.js';

/** A strip that folds into a tent. Its foot fits within the smallest square. */
const PIECE = { width: 15, face: 28, foot: 13 };
const STRIP = 2 * (PIECE.face + PIECE.foot);
const TOKEN = { width: 26, height: 34 };
const GAP = 2;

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
      card.name,
      { x: left + 0.6, y: 16, width: width - 1.2, height: 11.4 },
      { face: job.edition.game, size: 3.8, fill: inkOn(colour) },
    ),
    path(line(left, face, -left, face), FOLD),
  ];
  return group(middleOf(place), [
    ...side,
    group({ turn: 180 }, side),
    text('glue', 0, face + foot / 2 + 1, { face: 'italic', size: 2.6, fill: GREY, anchor: 'middle' }),
    path(line(left, 0, -left, 0), { ...FOLD, stroke: inkOn(colour) }),
    path(rect(left, -STRIP / 2, width, STRIP), CUT),
  ]);
}

function weaponToken(job: Job, card: Card, place: Box): Shape {
  const { width, height } = TOKEN;
  return group(place, [
    path(frame({ x: 0, y: 0, width, height }), { ...CUT, fill: job.theme.paper }),
    group({ x: width / 2, y: 12.5, scale: 23 / PIECE_SIZE }, drawWeaponToken(card, job.options.inkSaver)),
    ...fitted(
      card.name,
      { x: 1, y: 24, width: width - 2, height: 9 },
      { face: job.edition.game, size: 3.8, fill: BLACK },
    ),
  ]);
}

const FOLDING =
  'Cut on the solid lines. Fold each strip into a tent on the dashed ones, and glue one foot over the other. A small coin inside keeps it steady.';

/** Clou's weapon tokens follow the pieces, on the same sheet if there is space. Cthluedo's Weapons are cards. */
export function piecePages(job: Job): Page[] {
  const { game, suspects, weapons } = job.edition;
  const body = bodyOf(job);
  const places = gridIn(body, PIECE.width, STRIP, GAP);
  const sheets = inGroupsOf(places.length, suspects).map((cards) =>
    cards.map((card, index) => standUpPiece(job, card, at(places, index))),
  );
  if (game === 'cthluedo') return sheets.map((shapes) => headedPage(job, 'Pieces', FOLDING, shapes));
  const top = at(places, (suspects.length - 1) % places.length).y + STRIP + 3 * GAP;
  const beneath = gridIn({ ...body, y: top, height: body.y + body.height - top }, TOKEN.width, TOKEN.height, GAP);
  const shareSheet = beneath.length >= weapons.length;
  const tokenPlaces = shareSheet ? beneath : gridIn(body, TOKEN.width, TOKEN.height, GAP);
  const tokens = weapons.map((card, index) => weaponToken(job, card, at(tokenPlaces, index)));
  const filled = shareSheet ? [...sheets.slice(0, -1), [...(sheets.at(-1) ?? []), ...tokens]] : [...sheets, tokens];
  return filled.map((shapes) => headedPage(job, 'Pieces and weapon tokens', FOLDING, shapes));
}
