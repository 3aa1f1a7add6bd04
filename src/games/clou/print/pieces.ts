import { BLACK } from '../../../art/colour.js';
import { fitted, nameOf } from '../../../art/lettering.js';
import { frame } from '../../../art/outlines.js';
import { drawWeaponToken, PIECE_SIZE } from '../../../art/pieces.js';
import { type Box, group, path, type Shape } from '../../../art/shapes.js';
import { at } from '../../../core/lists.js';
import type { Card } from '../../../edition/edition.js';
import { bodyOf, CUT, gridIn, headedPage, type Job, type Page } from '../../../print/page.js';
import { GAP, pieceSheets } from '../../../print/sheets/pieces.js';
import { kitWords } from '../../../print/words.js';
import { clouKitWords } from './words.js';

const TOKEN = { width: 26, height: 34 };

function weaponToken(job: Job, card: Card, place: Box): Shape {
  const { width, height } = TOKEN;
  return group(place, [
    path(frame({ x: 0, y: 0, width, height }), { ...CUT, fill: job.theme.paper }),
    group({ x: width / 2, y: 12.5, scale: 23 / PIECE_SIZE }, drawWeaponToken(card, job.options.inkSaver)),
    ...fitted(
      nameOf(card),
      { x: 1, y: 24, width: width - 2, height: 9 },
      { face: job.theme.face, size: 3.8, fill: BLACK },
    ),
  ]);
}

/** The weapon tokens follow the pieces, on the same sheet if there is space. */
export function piecePages(job: Job): Page[] {
  const { weapons } = job.edition;
  const { sheets, spare } = pieceSheets(job);
  const beneath = gridIn(spare, TOKEN.width, TOKEN.height, GAP);
  const shareSheet = beneath.length >= weapons.length;
  const tokenPlaces = shareSheet ? beneath : gridIn(bodyOf(job), TOKEN.width, TOKEN.height, GAP);
  const tokens = weapons.map((card, index) => weaponToken(job, card, at(tokenPlaces, index)));
  const filled = shareSheet ? [...sheets.slice(0, -1), [...(sheets.at(-1) ?? []), ...tokens]] : [...sheets, tokens];
  return filled.map((shapes) => headedPage(job, clouKitWords.pieces(), kitWords.folding(), shapes));
}
