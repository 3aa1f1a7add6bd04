import { at } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { CthluedoView } from '../../rules/types.js';
import { whyNot } from '../../rules/why-not.js';

/**
 * Whether anyone can see that a cultist who has entered a location can only end the turn. A Power that cannot be played
 * still counts as something to do: ending at once would tell the table which kind it is.
 */
export function isSpent(setup: Setup, view: CthluedoView): boolean {
  if (view.phase !== 'entered' || view.question || at(view.seats, view.turn).hasPower) return false;
  return (['attack', 'scry', 'chant'] as const).every((type) => whyNot(setup, view, type, view.turn) !== null);
}
