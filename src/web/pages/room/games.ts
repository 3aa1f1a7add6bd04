import type { GameRoom } from '../../features/game/game-room.js';
import { perGame } from '../../ui/per-game.js';

export const gameRooms = perGame<GameRoom>({
  clou: () => import('../../../games/clou/ui/room/room.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/room/room.js'),
});
