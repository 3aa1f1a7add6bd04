import type { GameArt } from '../../../art/game-art.js';
import type { Shape } from '../../../art/shapes.js';
import { perGame } from '../per-game.js';

/** A page that calls `ART.use(game)` waits for it, and so has its boards and cards at the first paint. */
export const ART = perGame<GameArt>({
  clou: () => import('../../../games/clou/art/art.js'),
  cthluedo: () => import('../../../games/cthluedo/art/art.js'),
});

/** Apart from the rest, because the home page shows every game's. */
export const LIDS = perGame<Shape>({
  clou: () => import('../../../games/clou/art/lid.js'),
  cthluedo: () => import('../../../games/cthluedo/art/lid.js'),
});
