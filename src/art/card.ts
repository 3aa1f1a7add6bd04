import type { Card, GameName } from '../edition/edition.js';
import { mix } from './colour.js';
import { fitted } from './lettering.js';
import { clapperStick, skyline, starField } from './motifs.js';
import { d, frame, line, oval, plaque, rays, rect, repeat, star } from './outlines.js';
import { type Box, boxAround, group, icon, inset, middleOf, path, photo, type Shape } from './shapes.js';
import { type Theme, themeOf } from './theme.js';

/** A poker card, at four units to the millimetre. */
export const CARD: Box = { x: 0, y: 0, width: 252, height: 352 };

/** The card itself, with rounded corners. On paper its colour runs on past the cuts instead. */
export function cardStock(colour: string): Shape {
  return path(frame(CARD, 14), { fill: colour });
}

/** Clou has the first three. Cthluedo has `weapon` and the last four. */
export type Pack = 'suspect' | 'room' | 'weapon' | 'who' | 'how' | 'where' | 'power';

export const PACK_NAMES: Readonly<Record<Pack, string>> = {
  suspect: 'Suspect',
  room: 'Room',
  weapon: 'Weapon',
  who: 'Who',
  how: 'How',
  where: 'Where',
  power: 'Power',
};

export const PACK_COLOURS: Readonly<Record<Pack, string>> = {
  suspect: '#a86400',
  room: '#23707a',
  weapon: '#9c2f2f',
  who: '#1f6b5e',
  how: '#8a5a14',
  where: '#2c4f86',
  power: '#5d3a8a',
};

interface CardStyle {
  /** For a small card: a larger name, and no line of flavour. */
  readonly compact?: boolean;
  readonly inkSaver?: boolean;
  /** In place of the pack's name. */
  readonly heading?: string;
}

interface Layout {
  readonly picture: Box;
  readonly name: Box;
  readonly nameSize: number;
  readonly caption: Box | null;
}

function layoutOf(card: Card, pack: Pack, top: number, compact: boolean): Layout {
  const isWordy = pack === 'power' || (card.text ?? '').length > 80;
  const captionHeight = compact || !card.text ? 0 : isWordy ? 88 : 44;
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

/** In the spotlight, on a frame of film. */
function studioScene(card: Card, box: Box, theme: Theme): Shape[] {
  const middle = middleOf(box);
  const radius = Math.min(box.width - 44, box.height - 12) / 2;
  const backdrop = [
    path(frame(box), { fill: card.colour }),
    path(rays(middle, 18, box.width), { fill: theme.ink, opacity: 0.13 }),
    path(oval(middle.x, middle.y, radius + 9), { fill: theme.paper, opacity: 0.25 }),
    path(oval(middle.x, middle.y, radius), { fill: mix(card.colour, theme.paper, 0.86) }),
  ];
  const emblem = icon(card.icon, middle, radius * 1.45, theme.inkSaver ? theme.ink : mix(card.colour, theme.ink, 0.72));
  const edges = [box.x, box.x + box.width - 16];
  const holes = repeat(box.height / 19, (hole) =>
    edges.map((x) => rect(x + 4, box.y + 5 + hole * 19, 8, 10, 2)).join(''),
  );
  return [
    ...(card.picture ? [photo(card.picture, inset(box, 15, 0))] : [...(theme.inkSaver ? [] : backdrop), emblem]),
    path(edges.map((x) => rect(x, box.y, 16, box.height)).join(''), {
      fill: theme.ground,
      stroke: theme.ink,
      weight: 1,
    }),
    path(holes, { fill: theme.paper, stroke: theme.ink, weight: 0.6 }),
  ];
}

/** Against the moon, over the rooftops. */
function nightScene(card: Card, box: Box, theme: Theme): Shape[] {
  if (card.picture) return [photo(card.picture, box)];
  const moon = { x: middleOf(box).x, y: box.y + box.height * 0.47 };
  const radius = Math.min(box.width, box.height) * 0.39;
  const town = skyline({ ...box, y: box.y + box.height - 50, height: 51 }, 9, card.name.length);
  if (theme.inkSaver) return [icon(card.icon, middleOf(box), radius * 1.8, theme.ink)];
  return [
    path(frame(box), { fill: mix(card.colour, theme.ink, 0.5) }),
    ...[1.62, 1.36, 1.16].map((ring) =>
      path(oval(moon.x, moon.y, radius * ring), { fill: card.colour, opacity: 0.42 }),
    ),
    path(starField(box, 34, card.name.length), { fill: theme.paper, opacity: 0.8 }),
    path(oval(moon.x, moon.y, radius), { fill: mix(theme.paper, card.colour, 0.1) }),
    path(town.roofs, { fill: theme.ink }),
    path(town.windows, { fill: theme.lamp }),
    icon(card.icon, moon, radius * 1.48, mix(card.colour, theme.ink, 0.8)),
  ];
}

function arch({ x, y, width, height }: Box): string {
  const rise = Math.min(54, height / 3);
  return d`M${x} ${y + height}V${y + rise}Q${x} ${y + 8} ${x + width / 2} ${y}Q${x + width} ${y + 8} ${x + width} ${y + rise}V${y + height}z`;
}

function packName(heading: string, box: Box, theme: Theme): Shape[] {
  return fitted(heading, box, {
    face: theme.game,
    size: box.height,
    fill: theme.inkSaver ? theme.ink : theme.paper,
  });
}

function clouFront(card: Card, pack: Pack, heading: string, picture: Box, theme: Theme): Shape[] {
  const top = picture.y - 32;
  const tab = { x: picture.x, y: top, width: 96, height: 28 };
  const stick = { x: tab.x + tab.width, y: top, width: picture.width - tab.width, height: 14 };
  return [
    ...clapperStick(stick, 1, theme),
    ...clapperStick({ ...stick, y: top + 14 }, -1, theme),
    path(frame(tab), { fill: theme.inkSaver ? theme.paper : PACK_COLOURS[pack], stroke: theme.ink, weight: 1.2 }),
    ...packName(heading, inset(tab, 4, 2), theme),
    group({ clip: frame(picture) }, studioScene(card, picture, theme)),
    path(frame(picture), { stroke: theme.ink, weight: 2 }),
  ];
}

function cthluedoFront(card: Card, pack: Pack, heading: string, picture: Box, theme: Theme): Shape[] {
  const colour = theme.inkSaver ? theme.ink : PACK_COLOURS[pack];
  const border = inset(CARD, picture.x - 8);
  const tab = boxAround({ x: CARD.width / 2, y: picture.y - 11 }, 116, 30);
  const corners = [picture.x + 10, picture.x + picture.width - 10].map((x) =>
    star({ x, y: picture.y - 4 }, 4, 10, 2.6),
  );
  return [
    path(plaque(border, 9), { stroke: colour, weight: 2.2 }),
    path(corners.join(''), { fill: colour }),
    group({ clip: arch(picture) }, nightScene(card, picture, theme)),
    path(arch(picture), { stroke: theme.ink, weight: 2.2 }),
    path(plaque(tab, 6), { fill: theme.inkSaver ? theme.paper : colour, stroke: theme.ink, weight: 1.4 }),
    ...packName(heading, inset(tab, 8, 1), theme),
  ];
}

/** A card's face, without the paper that it is printed on, whose colour is the theme's `paper`. */
export function drawCardFace(game: GameName, pack: Pack, card: Card, style: CardStyle = {}): Shape[] {
  const theme = themeOf(game, style.inkSaver);
  const compact = style.compact ?? false;
  const top = (game === 'clou' ? 50 : 44) - (compact ? 8 : 0);
  const { picture, name, nameSize, caption } = layoutOf(card, pack, top, compact);
  const lettering = {
    face: pack === 'power' ? 'text' : 'italic',
    size: 15.5,
    fill: mix(theme.ink, theme.paper, 0.12),
  } as const;
  const rule = (y: number): Shape =>
    path(line(96, y, 156, y), { stroke: theme.inkSaver ? theme.ink : PACK_COLOURS[pack], weight: 1.5 });
  return [
    ...(game === 'clou' ? clouFront : cthluedoFront)(card, pack, style.heading ?? PACK_NAMES[pack], picture, theme),
    ...fitted(card.name, name, { face: game, size: nameSize, fill: theme.ink }),
    ...(caption ? [rule(caption.y + 1), ...fitted(card.text ?? '', inset(caption, 2, 4), lettering)] : []),
  ];
}
