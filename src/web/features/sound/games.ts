import { perGame } from '../../ui/per-game.js';
import type { GameSound } from './cues.js';

export const gameSounds = perGame<GameSound>({
  clou: () => import('../../../games/clou/ui/room/sound.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/room/sound.js'),
});
