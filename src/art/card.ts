import type { Card } from '../edition/edition.js';
import type { OwnPack } from '../games/registries/art.js';
import { t } from '../i18n/format.js';
import { flavourOf } from './card-words.js';
import { mix } from './colour.js';
import type { GameArt, Kind, PackStyle } from './game-art.js';
import { fitted, nameOf } from './lettering.js';
import { frame, line } from './outlines.js';
import { type Box, inset, path, type Shape } from './shapes.js';
import { type Theme, themeOf } from './theme.js';

/** A poker card, at four units to the millimetre. */
export const CARD: Box = { x: 0, y: 0, width: 252, height: 352 };

/** Nothing but the ground lies within 6 mm of the edge, so a back that drifts by 3 mm is still whole. */
export const BACK_PANEL = inset(CARD, 24);

/** The card itself, with rounded corners. On paper its colour runs on past the cuts instead. */
export function cardStock(colour: string): Shape {
  return path(frame(CARD, 14), { fill: colour });
}

export type Pack = Kind | OwnPack;

export function packOf({ cards }: GameArt, pack: Pack): PackStyle {
  const style = cards.packs[pack];
  if (!style) throw new Error(`This game has no ${pack} cards.`);
  return style;
}

interface FaceOptions {
  /** For a small card: a larger name, and no line of flavour. */
  readonly compact?: boolean;
  readonly inkSaver?: boolean;
}

interface Layout {
  readonly picture: Box;
  readonly name: Box;
  readonly nameSize: number;
  readonly caption: Box | null;
}

function layoutOf(flavour: string, pack: PackStyle, top: number, compact: boolean): Layout {
  const isWordy = pack.hasRules || flavour.length > 80;
  const captionHeight = compact || !flavour ? 0 : isWordy ? 88 : 44;
  const nameHeight = compact ? 96 : captionHeight ? 46 : 72;
  const margin = compact ? 12 : 22;
  const bottom = CARD.height - margin + 2;
  const band = (y: number, height: number): Box => ({ x: margin, y, width: CARD.width - 2 * margin, height });
  const nameTop = bottom - captionHeight - nameHeight;
  return {
    picture: band(top, nameTop - top - 4),
    name: band(nameTop, nameHeight),
    nameSize: compact ? 48 : 33,
    caption: captionHeight ? band(bottom - captionHeight, captionHeight) : null,
  };
}

export function packName(pack: PackStyle, box: Box, theme: Theme): Shape[] {
  return fitted(t(pack.name), box, {
    face: theme.face,
    size: box.height,
    fill: theme.inkSaver ? theme.ink : theme.paper,
  });
}

export const PORTRAIT: Box = { x: 0, y: 0, width: 200, height: 200 };

export function drawPortrait(art: GameArt, card: Card, inkSaver = false): Shape[] {
  return art.cards.picture(card, inset(PORTRAIT, 1.5), themeOf(art.palette, inkSaver));
}

/** A card's face, without the paper that it is printed on, whose colour is the theme's `paper`. */
export function drawCardFace(art: GameArt, pack: PackStyle, card: Card, options: FaceOptions = {}): Shape[] {
  const theme = themeOf(art.palette, options.inkSaver);
  const compact = options.compact ?? false;
  const top = art.cards.pictureTop - (compact ? 8 : 0);
  const flavour = t(flavourOf(art, card) ?? '');
  const { picture, name, nameSize, caption } = layoutOf(flavour, pack, top, compact);
  const lettering = {
    face: pack.hasRules ? 'text' : 'italic',
    size: 15.5,
    fill: mix(theme.ink, theme.paper, 0.12),
  } as const;
  const rule = (y: number): Shape =>
    path(line(96, y, 156, y), { stroke: theme.inkSaver ? theme.ink : pack.colour, weight: 1.5 });
  return [
    ...art.cards.front(card, pack, picture, theme),
    ...fitted(nameOf(card), name, { face: theme.face, size: nameSize, fill: theme.ink }),
    ...(caption ? [rule(caption.y + 1), ...fitted(flavour, inset(caption, 2, 4), lettering)] : []),
  ];
}
