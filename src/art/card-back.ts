import type { GameName } from '../edition/edition.js';
import { CARD, PACK_COLOURS, PACK_NAMES, type Pack } from './card.js';
import { mix } from './colour.js';
import { fitted } from './lettering.js';
import { CHALK_OUTLINE, clapperStick, drawSigil, drawTentacle, starField } from './motifs.js';
import { frame, oval, plaque, rays } from './outlines.js';
import { boxAround, group, icon, inset, middleOf, path, type Shape } from './shapes.js';
import { type Theme, themeOf } from './theme.js';

const MIDDLE = middleOf(CARD);

/** Nothing but the ground lies within 6 mm of the edge, so a back that drifts by 3 mm is still whole. */
const PANEL = inset(CARD, 24);

const SEALS: Readonly<Partial<Record<Pack, { icon: string }>>> = {
  who: { icon: 'hooded-figure' },
  how: { icon: 'sacrificial-dagger' },
  where: { icon: 'compass' },
  weapon: { icon: 'crossed-swords' },
  power: { icon: 'all-seeing-eye' },
};

/** The colour that runs off the edges of a back. */
export function backColour(game: GameName, pack: Pack | undefined, inkSaver = false): string {
  const theme = themeOf(game, inkSaver);
  return game === 'clou' || inkSaver || !pack ? theme.ground : mix(PACK_COLOURS[pack], theme.ink, 0.42);
}

function clouBack(title: string, theme: Theme): Shape[] {
  const slate = boxAround({ x: MIDDLE.x, y: MIDDLE.y + 22 }, 164, 112);
  const stick = { x: 0, y: -17, width: slate.width, height: 17 };
  const lights = [
    path(rays(MIDDLE, 24, CARD.height), { fill: theme.accent, opacity: 0.2 }),
    ...[128, 104].map((radius) => path(oval(MIDDLE.x, MIDDLE.y, radius), { fill: theme.accent, opacity: 0.4 })),
  ];
  return [
    group({ clip: frame(PANEL, 8) }, theme.inkSaver ? [] : lights),
    path(frame(PANEL, 8), { stroke: theme.accent, weight: 2.5 }),
    path(frame(slate, 4), { fill: theme.ground, stroke: theme.onGround, weight: 2 }),
    group(slate, clapperStick(stick, -1, theme)),
    group({ x: slate.x, y: slate.y - 17, turn: -14 }, clapperStick(stick, 1, theme)),
    ...fitted(
      title,
      { ...inset(slate, 8), y: slate.y + 4, height: 62 },
      { face: 'clou', size: 54, fill: theme.onGround },
    ),
    group({ x: MIDDLE.x, y: slate.y + 91, scale: 0.42 }, [path(CHALK_OUTLINE, { stroke: theme.accent, weight: 4 })]),
  ];
}

function cthluedoBack(title: string, pack: Pack | undefined, theme: Theme): Shape[] {
  const colour = pack ? PACK_COLOURS[pack] : mix(theme.accent, theme.ink, 0.5);
  const line = theme.inkSaver ? theme.ink : mix(colour, theme.paper, 0.62);
  const seal = { x: MIDDLE.x, y: MIDDLE.y - 20 };
  const plate = boxAround({ x: MIDDLE.x, y: 272 }, 132, 44);
  const tentacles = [-1, 1].map((side) =>
    drawTentacle({ x: MIDDLE.x + side * 96, y: 350, turn: side * 2 }, 190, side, colour, theme),
  );
  return [
    group(
      { clip: plaque(PANEL, 12) },
      theme.inkSaver ? [] : [path(starField(PANEL, 60), { fill: line }), ...tentacles],
    ),
    path(plaque(PANEL, 12), { stroke: line, weight: 2.5 }),
    path(oval(seal.x, seal.y, 82), { fill: theme.ground }),
    group(seal, drawSigil(82, line)),
    path(oval(seal.x, seal.y, 48), { fill: theme.inkSaver ? theme.paper : colour, stroke: line, weight: 1.5 }),
    icon((pack && SEALS[pack]?.icon) ?? 'all-seeing-eye', seal, 70, theme.onGround),
    ...fitted(title, boxAround({ x: MIDDLE.x, y: 49 }, 168, 34), { face: 'cthluedo', size: 22, fill: theme.onGround }),
    ...(pack
      ? [
          path(plaque(plate, 8), { fill: theme.paper, stroke: theme.ink, weight: 1.5 }),
          ...fitted(PACK_NAMES[pack], inset(plate, 8, 2), { face: 'cthluedo', size: 36, fill: theme.ink }),
        ]
      : []),
  ];
}

/** A card's back, without its ground. Clou's packs are mixed, so all share one back; each of Cthluedo's has its own. */
export function drawCardBack(game: GameName, pack: Pack | undefined, title: string, inkSaver = false): Shape[] {
  const theme = themeOf(game, inkSaver);
  return game === 'clou' ? clouBack(title, theme) : cthluedoBack(title, pack, theme);
}
