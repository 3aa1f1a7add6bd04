import type { Rulebook } from '../../../engine/rulebook.js';
import { perGame } from '../../ui/per-game.js';

export const RULEBOOKS = perGame<Rulebook>({
  clou: () => import('../../../games/clou/rulebook/rulebook.js'),
  cthluedo: () => import('../../../games/cthluedo/rulebook/rulebook.js'),
});
