import { perGame } from '../../ui/per-game.js';
import type { Lesson } from './lesson.js';

export const lessons = perGame<Lesson>({
  clou: () => import('../../../games/clou/ui/lesson/lesson.js'),
  cthluedo: () => import('../../../games/cthluedo/ui/lesson/lesson.js'),
});
