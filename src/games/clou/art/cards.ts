import { BACK_PANEL, CARD, packName } from '../../../art/card.js';
import { mix } from '../../../art/colour.js';
import type { CardStyle, PackStyle } from '../../../art/game-art.js';
import { fitted } from '../../../art/lettering.js';
import { frame, oval, rays, rect, repeat } from '../../../art/outlines.js';
import { badge } from '../../../art/pieces.js';
import { figureIn, sitterOf } from '../../../art/portrait/portrait.js';
import { type Box, boxAround, group, icon, inset, middleOf, path, photo, type Shape } from '../../../art/shapes.js';
import type { Theme } from '../../../art/theme.js';
import type { Card } from '../../../edition/edition.js';
import { clapperStick, QUESTION_MARK } from './motifs.js';
import { clouArtWords } from './words.js';

const MIDDLE = middleOf(CARD);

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
  const sitter = sitterOf(card, 'clou');
  const subject = sitter
    ? [
        figureIn(sitter, inset(box, 16, 0), theme.inkSaver),
        ...badge(card, { x: box.x + 38, y: box.y + box.height - 22 }, 17, theme.inkSaver),
      ]
    : [emblem];
  const edges = [box.x, box.x + box.width - 16];
  const holes = repeat(box.height / 19, (hole) =>
    edges.map((x) => rect(x + 4, box.y + 5 + hole * 19, 8, 10, 2)).join(''),
  );
  return [
    ...(card.picture ? [photo(card.picture, inset(box, 15, 0))] : [...(theme.inkSaver ? [] : backdrop), ...subject]),
    path(edges.map((x) => rect(x, box.y, 16, box.height)).join(''), {
      fill: theme.ground,
      stroke: theme.ink,
      weight: 1,
    }),
    path(holes, { fill: theme.paper, stroke: theme.ink, weight: 0.6 }),
  ];
}

function framed(card: Card, box: Box, theme: Theme): Shape[] {
  return [
    group({ clip: frame(box) }, studioScene(card, box, theme)),
    path(frame(box), { stroke: theme.ink, weight: 2 }),
  ];
}

function front(card: Card, pack: PackStyle, picture: Box, theme: Theme): Shape[] {
  const top = picture.y - 32;
  const tab = { x: picture.x, y: top, width: 96, height: 28 };
  const stick = { x: tab.x + tab.width, y: top, width: picture.width - tab.width, height: 14 };
  return [
    ...clapperStick(stick, 1, theme),
    ...clapperStick({ ...stick, y: top + 14 }, -1, theme),
    path(frame(tab), { fill: theme.inkSaver ? theme.paper : pack.colour, stroke: theme.ink, weight: 1.2 }),
    ...packName(pack, inset(tab, 4, 2), theme),
    ...framed(card, picture, theme),
  ];
}

/** The packs are mixed, so all share one back. */
function back(title: string, _: PackStyle | undefined, theme: Theme): Shape[] {
  const slate = boxAround({ x: MIDDLE.x, y: MIDDLE.y + 22 }, 164, 112);
  const stick = { x: 0, y: -17, width: slate.width, height: 17 };
  const lights = [
    path(rays(MIDDLE, 24, CARD.height), { fill: theme.accent, opacity: 0.2 }),
    ...[128, 104].map((radius) => path(oval(MIDDLE.x, MIDDLE.y, radius), { fill: theme.accent, opacity: 0.4 })),
  ];
  return [
    group({ clip: frame(BACK_PANEL, 8) }, theme.inkSaver ? [] : lights),
    path(frame(BACK_PANEL, 8), { stroke: theme.accent, weight: 2.5 }),
    path(frame(slate, 4), { fill: theme.ground, stroke: theme.onGround, weight: 2 }),
    group(slate, clapperStick(stick, -1, theme)),
    group({ x: slate.x, y: slate.y - 17, turn: -14 }, clapperStick(stick, 1, theme)),
    ...fitted(
      title,
      { ...inset(slate, 8), y: slate.y + 4, height: 62 },
      { face: theme.face, size: 54, fill: theme.onGround },
    ),
    ...[-32, 0, 32].map((x) =>
      group({ x: MIDDLE.x + x, y: slate.y + 100, scale: 0.75 }, [
        path(QUESTION_MARK, { stroke: theme.accent, weight: 6 }),
      ]),
    ),
  ];
}

export const CARDS: CardStyle = {
  packs: {
    suspect: { name: clouArtWords.suspect(), colour: '#a86400' },
    weapon: { name: clouArtWords.weapon(), colour: '#9c2f2f' },
    room: { name: clouArtWords.room(), colour: '#23707a' },
  },
  pictureTop: 50,
  front,
  picture: framed,
  back,
  backColour: (_, theme) => theme.ground,
};
