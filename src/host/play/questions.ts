import { HOSTING } from '../../games/registries/hosting.js';
import type { View } from '../../games/registries/types.js';

export function sharedQuestion(view: View): string | null {
  return HOSTING[view.game].sharedQuestion(view);
}

export function isUnanswerable(view: View): boolean {
  return HOSTING[view.game].isUnanswerable(view);
}
