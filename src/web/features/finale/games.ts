import { perGame } from '../../ui/per-game.js';
import type { GameFinale } from './game-finale.js';

export const finales = perGame<GameFinale>({
  clou: () => import('../../../games/clou/ui/finale/finale.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/finale/finale.js'),
});
