import { perGame } from '../../ui/per-game.js';
import type { GameReview } from './game-review.js';

export const reviews = perGame<GameReview>({
  clou: () => import('../../../games/clou/ui/review/review.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/review/review.js'),
});
