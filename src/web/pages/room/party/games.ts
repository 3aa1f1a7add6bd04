import type { GameParty } from '../../../features/party/game-party.js';
import { perGame } from '../../../ui/per-game.js';

export const gameParties = perGame<GameParty>({
  clou: () => import('../../../../games/clou/ui/party/party.js'),
  cthluedo: () => import('../../../../games/cthluedo/ui/party/party.js'),
});
