import { perGame } from '../../ui/per-game.js';
import type { GamePad } from './game-pad.js';

export const pads = perGame<GamePad>({
  clou: () => import('../../../games/clou/ui/notebook/ClouPad.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/notebook/CthluedoPad.js'),
});
