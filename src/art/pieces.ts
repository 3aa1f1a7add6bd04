import type { Card } from '../edition/edition.js';
import { BLACK, inkOn, luminance, mix, WHITE } from './colour.js';
import { oval, polar, polygon } from './outlines.js';
import { drawFigure, type Sitter } from './portrait/figure.js';
import { sitterOf } from './portrait/portrait.js';
import { boxAround, group, icon, ORIGIN, type Point, path, photo, type Shape } from './shapes.js';

/** Pieces and tokens are drawn around the origin, this wide. */
export const PIECE_SIZE = 100;

const RIM = '#fffaf0';
const EDGE = '#111317';

/** White reads better than black on most mid colours, and an emblem needs only 3 to 1. */
function emblemInk(colour: string): string {
  return luminance(colour) < 0.3 ? WHITE : inkOn(colour);
}

/** The emblem, as a pin beside a face. */
export function badge(card: Card, middle: Point, radius: number, inkSaver: boolean): Shape[] {
  return [
    path(oval(middle.x, middle.y, radius), {
      fill: inkSaver ? WHITE : card.colour,
      stroke: inkSaver || luminance(card.colour) > 0.6 ? BLACK : RIM,
      weight: radius / 8,
    }),
    icon(card.icon, middle, radius * 1.42, inkSaver ? BLACK : emblemInk(card.colour)),
  ];
}

/** A face on its colour. A dark colour is lightened, so that dark hair keeps its shape. */
function cameo(card: Card, sitter: Sitter, radius: number, inkSaver: boolean): Shape[] {
  const scale = radius / 73;
  const figure = group({ x: 2 * scale, y: 8 * scale, scale }, drawFigure(sitter, { inkSaver, small: true }));
  return [
    path(oval(0, 0, radius), {
      fill: inkSaver ? WHITE : mix(card.colour, WHITE, luminance(card.colour) < 0.1 ? 0.24 : 0),
    }),
    group({ clip: oval(0, 0, radius) }, [figure]),
    // Big hair would otherwise hide the colour, by which a player finds their piece.
    ...(inkSaver ? [] : [path(oval(0, 0, radius * 0.955), { stroke: card.colour, weight: radius * 0.1 })]),
    ...badge(card, polar(ORIGIN, radius * 0.92, 228), radius * 0.32, inkSaver),
  ];
}

/** A card's photo, face or emblem on a disc of its colour. */
export function roundel(card: Card, radius: number, inkSaver: boolean): Shape[] {
  const sitter = sitterOf(card);
  if (sitter) return cameo(card, sitter, radius, inkSaver);
  const disc = path(oval(0, 0, radius), { fill: inkSaver ? WHITE : card.colour });
  if (!card.picture) return [disc, icon(card.icon, ORIGIN, radius * 1.46, inkSaver ? BLACK : emblemInk(card.colour))];
  const inner = radius * 0.86;
  return [disc, group({ clip: oval(0, 0, inner) }, [photo(card.picture, boxAround(ORIGIN, inner * 2))])];
}

/** A round counter. */
export function drawPiece(card: Card): Shape[] {
  // A face needs all the room that it can get.
  const disc = sitterOf(card) ? 41 : 39;
  return [
    path(oval(0, 3, 46), { fill: mix(card.colour, EDGE, 0.6), stroke: EDGE, weight: 2 }),
    group({ y: -3 }, [path(oval(0, 0, 45.5), { fill: RIM, stroke: EDGE, weight: 3 }), ...roundel(card, disc, false)]),
  ];
}

function octagon(radius: number): string {
  return polygon([0, 1, 2, 3, 4, 5, 6, 7].map((corner) => polar(ORIGIN, radius, 22.5 + corner * 45)));
}

/** Eight-sided and brass, so that it is never taken for a piece. */
export function drawWeaponToken(card: Card, inkSaver = false): Shape[] {
  const brass = inkSaver ? WHITE : '#f3dc9c';
  return [
    path(octagon(49), { fill: brass, stroke: EDGE, weight: 6 }),
    path(octagon(43), { stroke: inkSaver ? BLACK : '#8a6d2f', weight: 1.5 }),
    card.picture
      ? group({ clip: octagon(42) }, [photo(card.picture, boxAround(ORIGIN, 78))])
      : icon(card.icon, ORIGIN, 62, inkSaver ? BLACK : mix(card.colour, EDGE, 0.8)),
  ];
}
