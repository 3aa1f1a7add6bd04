import type { ComponentType } from 'react';
import { perGame } from '../../ui/per-game.js';
import type { HintProps } from './tip.js';

export const hints = perGame<ComponentType<HintProps>>({
  clou: () => import('../../../games/clou/ui/hint/ClouHint.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/hint/CthluedoHint.js'),
});
