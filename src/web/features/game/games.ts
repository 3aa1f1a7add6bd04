import type { CthluedoFace } from '../../../games/cthluedo/ui/table/basics.js';
import { perGame } from '../../ui/per-game.js';
import type { Basics } from './basics.js';

/** A card of the edition by its name, or one of a game's own. */
export type Face = string | CthluedoFace;

export const basics = perGame<Basics>({
  clou: () => import('../../../games/clou/ui/table/basics.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/table/basics.js'),
});
