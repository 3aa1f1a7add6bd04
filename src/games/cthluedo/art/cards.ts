import { BACK_PANEL, CARD, packName } from '../../../art/card.js';
import { mix } from '../../../art/colour.js';
import type { CardStyle, PackStyle } from '../../../art/game-art.js';
import { fitted } from '../../../art/lettering.js';
import { d, frame, oval, plaque, star } from '../../../art/outlines.js';
import { badge } from '../../../art/pieces.js';
import { figureIn, sitterOf } from '../../../art/portrait/portrait.js';
import { type Box, boxAround, group, icon, inset, middleOf, path, photo, type Shape } from '../../../art/shapes.js';
import type { Theme } from '../../../art/theme.js';
import type { Card } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import type { Slot } from '../rules/types.js';
import { slotWords } from '../rules/words.js';
import { drawSigil, drawTentacle, skyline, starField } from './motifs.js';

const MIDDLE = middleOf(CARD);

export const PACKS: Readonly<Record<Slot, PackStyle>> = {
  who: { name: slotWords.who(), colour: '#1f6b5e', icon: 'hooded-figure' },
  how: { name: slotWords.how(), colour: '#8a5a14', icon: 'sacrificial-dagger' },
  where: { name: slotWords.where(), colour: '#2c4f86', icon: 'compass' },
  weapon: { name: slotWords.weapon(), colour: '#9c2f2f', icon: 'crossed-swords' },
  power: { name: slotWords.power(), colour: '#5d3a8a', icon: 'all-seeing-eye', hasRules: true },
};

/** Against the moon, over the rooftops. */
function nightScene(card: Card, box: Box, theme: Theme): Shape[] {
  if (card.picture) return [photo(card.picture, box)];
  const sitter = sitterOf(card, 'cthluedo');
  const moon = { x: middleOf(box).x, y: box.y + box.height * 0.47 };
  const radius = Math.min(box.width, box.height) * 0.39;
  const town = skyline({ ...box, y: box.y + box.height - 50, height: 51 }, 9, card.name.length);
  const portrait = sitter && [
    figureIn(sitter, { ...box, y: box.y + 8, height: box.height - 8 }, theme.inkSaver),
    ...badge(card, { x: box.x + 23, y: box.y + box.height - 23 }, 17, theme.inkSaver),
  ];
  if (theme.inkSaver) return portrait ?? [icon(card.icon, middleOf(box), radius * 1.8, theme.ink)];
  return [
    // A sitter wears the card's colour, so the night behind can be darker.
    path(frame(box), { fill: mix(card.colour, theme.ink, portrait ? 0.8 : 0.5) }),
    ...[1.62, 1.36, 1.16].map((ring) =>
      path(oval(moon.x, moon.y, radius * ring), { fill: card.colour, opacity: portrait ? 0.2 : 0.42 }),
    ),
    path(starField(box, 34, card.name.length), { fill: theme.paper, opacity: 0.8 }),
    path(oval(moon.x, moon.y, radius), { fill: mix(theme.paper, card.colour, 0.1) }),
    path(town.roofs, { fill: theme.ink }),
    path(town.windows, { fill: theme.lamp }),
    ...(portrait ?? [icon(card.icon, moon, radius * 1.48, mix(card.colour, theme.ink, 0.8))]),
  ];
}

function arch({ x, y, width, height }: Box): string {
  const rise = Math.min(54, height / 3);
  return d`M${x} ${y + height}V${y + rise}Q${x} ${y + 8} ${x + width / 2} ${y}Q${x + width} ${y + 8} ${x + width} ${y + rise}V${y + height}z`;
}

function framed(card: Card, box: Box, theme: Theme): Shape[] {
  return [
    group({ clip: arch(box) }, nightScene(card, box, theme)),
    path(arch(box), { stroke: theme.ink, weight: 2.2 }),
  ];
}

function front(card: Card, pack: PackStyle, picture: Box, theme: Theme): Shape[] {
  const colour = theme.inkSaver ? theme.ink : pack.colour;
  const border = inset(CARD, picture.x - 8);
  const tab = boxAround({ x: CARD.width / 2, y: picture.y - 11 }, 116, 30);
  const corners = [picture.x + 10, picture.x + picture.width - 10].map((x) =>
    star({ x, y: picture.y - 4 }, 4, 10, 2.6),
  );
  return [
    path(plaque(border, 9), { stroke: colour, weight: 2.2 }),
    path(corners.join(''), { fill: colour }),
    ...framed(card, picture, theme),
    path(plaque(tab, 6), { fill: theme.inkSaver ? theme.paper : colour, stroke: theme.ink, weight: 1.4 }),
    ...packName(pack, inset(tab, 8, 1), theme),
  ];
}

function back(title: string, pack: PackStyle | undefined, theme: Theme): Shape[] {
  const colour = pack?.colour ?? mix(theme.accent, theme.ink, 0.5);
  const line = theme.inkSaver ? theme.ink : mix(colour, theme.paper, 0.62);
  const seal = { x: MIDDLE.x, y: MIDDLE.y - 20 };
  const plate = boxAround({ x: MIDDLE.x, y: 272 }, 132, 44);
  const tentacles = [-1, 1].map((side) =>
    drawTentacle({ x: MIDDLE.x + side * 96, y: 350, turn: side * 2 }, 190, side, colour, theme),
  );
  return [
    group(
      { clip: plaque(BACK_PANEL, 12) },
      theme.inkSaver ? [] : [path(starField(BACK_PANEL, 60), { fill: line }), ...tentacles],
    ),
    path(plaque(BACK_PANEL, 12), { stroke: line, weight: 2.5 }),
    path(oval(seal.x, seal.y, 82), { fill: theme.ground }),
    group(seal, drawSigil(82, line)),
    path(oval(seal.x, seal.y, 48), { fill: theme.inkSaver ? theme.paper : colour, stroke: line, weight: 1.5 }),
    icon(pack?.icon ?? 'all-seeing-eye', seal, 70, theme.onGround),
    ...fitted(title, boxAround({ x: MIDDLE.x, y: 49 }, 168, 34), { face: theme.face, size: 22, fill: theme.onGround }),
    ...(pack
      ? [
          path(plaque(plate, 8), { fill: theme.paper, stroke: theme.ink, weight: 1.5 }),
          ...fitted(t(pack.name), inset(plate, 8, 2), { face: theme.face, size: 36, fill: theme.ink }),
        ]
      : []),
  ];
}

export const CARDS: CardStyle = {
  packs: { ...PACKS, suspect: PACKS.who, room: PACKS.where },
  pictureTop: 44,
  front,
  picture: framed,
  back,
  backColour: (pack, theme) => (theme.inkSaver || !pack ? theme.ground : mix(pack.colour, theme.ink, 0.42)),
};
