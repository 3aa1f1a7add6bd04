import { CARD, cardStock, drawCardFace, drawPortrait, type Pack, PORTRAIT, packOf } from '../../../art/card.js';
import type { GameArt } from '../../../art/game-art.js';
import { fitted } from '../../../art/lettering.js';
import { group, path, type Shape } from '../../../art/shapes.js';
import type { Card } from '../../../edition/edition.js';
import { paint } from './paint.js';

/** Four by five, which messengers show whole. */
const [WIDTH, HEIGHT] = [1080, 1350];
const MIDDLE = WIDTH / 2;
const MARGIN = 80;

export interface Poster {
  readonly art: GameArt;
  readonly winner: Card | null;
  readonly headline: string;
  readonly cards: readonly { readonly card: Card; readonly pack: Pack }[];
  readonly story: string;
  readonly caption: string;
}

const frame = (inset: number): string => `M${inset} ${inset}H${WIDTH - inset}V${HEIGHT - inset}H${inset}Z`;
const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

function rays(y: number, fill: string): Shape[] {
  const ray = path('M0 0L-105 -1600H105Z', { fill, opacity: 0.06 });
  return Array.from({ length: 24 }, (_, index) => group({ x: MIDDLE, y, turn: index * 15 }, [ray]));
}

function medallion(art: GameArt, winner: Card, y: number): Shape[] {
  const [radius, half] = [140, PORTRAIT.width / 2];
  const placing = { x: MIDDLE - radius, y: y - radius, scale: radius / half, clip: disc(half, half, half) };
  return [
    group(placing, drawPortrait(art, winner)),
    path(disc(MIDDLE, y, radius), { stroke: art.palette.lamp, weight: 10 }),
  ];
}

/** Up to four cards make one row, and more make two, so that every name can be read. */
function fan({ art, cards }: Poster, y: number): Shape[] {
  const across = cards.length > 4 ? Math.ceil(cards.length / 2) : cards.length;
  const rows = [cards.slice(0, across), cards.slice(across)].filter(({ length }) => length > 0);
  const scale = rows.length > 1 ? 0.68 : Math.min(1.13, 3.4 / across);
  return rows.flatMap((row, depth) =>
    row.map(({ card, pack }, index) => {
      const place = index - (row.length - 1) / 2;
      const turn = (place * 14) / row.length;
      const down = (depth - (rows.length - 1) / 2) * CARD.height * scale * 1.06 + turn ** 2 / 2;
      const face = [cardStock(art.palette.paper), ...drawCardFace(art, packOf(art, pack), card, { compact: true })];
      return group({ x: MIDDLE + place * 270 * scale, y: y + down, turn, scale }, [
        group({ x: -CARD.width / 2 + 4, y: -CARD.height / 2 + 8 }, [cardStock('#000000')]),
        group({ x: -CARD.width / 2, y: -CARD.height / 2 }, face),
      ]);
    }),
  );
}

function shapesOf(poster: Poster): Shape[] {
  const { art, winner, headline, story, caption } = poster;
  const { ink, paper, lamp, face } = art.palette;
  const band = (y: number, height: number): Parameters<typeof fitted>[1] => ({
    x: MARGIN,
    y,
    width: WIDTH - 2 * MARGIN,
    height,
  });
  const lift = winner ? 0 : 130;
  return [
    path(frame(0), { fill: ink }),
    ...(winner ? [...rays(220, lamp), ...medallion(art, winner, 220)] : []),
    path(frame(28), { stroke: lamp, weight: 4 }),
    path(frame(40), { stroke: lamp, weight: 1.5, opacity: 0.6 }),
    ...fitted(headline, band(380 - lift * 1.4, 140), { face, size: 108, fill: lamp }),
    ...fan(poster, 745 - lift),
    ...fitted(story, band(995 - lift / 2, 220), { face: 'text', size: 42, fill: paper }),
    ...fitted(caption, band(1235, 50), { face, size: 32, fill: lamp }),
  ];
}

export async function drawPoster(poster: Poster): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  if (context) await paint(context, shapesOf(poster));
  const picture = context && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve)));
  if (!picture) throw new Error('The canvas gave no picture');
  return picture;
}
