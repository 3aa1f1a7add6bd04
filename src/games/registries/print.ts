import type { GameName } from '../../edition/edition.js';
import type { KitDesign } from '../../print/design.js';

/** Loaded on demand, since the page makes kits too. */
export const KIT_DESIGNS: Readonly<Record<GameName, () => Promise<{ default: KitDesign }>>> = {
  clou: () => import('../clou/print/design.js'),
  cthluedo: () => import('../cthluedo/print/design.js'),
};
