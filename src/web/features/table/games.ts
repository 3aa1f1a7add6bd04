import type { GameName } from '../../../edition/edition.js';
import type { Setup } from '../../../engine/setup.js';
import { perGame } from '../../ui/per-game.js';
import { basics } from '../game/games.js';
import type { GameScreen } from './game-screen.js';

/** A game's cards are fetched along with its screen, so that the table waits only once. */
async function withBasics<Module>(game: GameName, screen: Promise<Module>): Promise<Module> {
  return (await Promise.all([screen, basics.load(game)]))[0];
}

export const screens = perGame<GameScreen>({
  clou: () => withBasics('clou', import('../../../games/clou/ui/table/screen.js')),
  cthluedo: () => withBasics('cthluedo', import('../../../games/cthluedo/ui/table/screen.js')),
});

export function useScreen({ edition }: Setup): GameScreen {
  return screens.use(edition.game);
}
