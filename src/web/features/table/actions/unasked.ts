import type { Setup } from '../../../../engine/setup.js';
import type { SeatMove } from '../../../../games/registries/types.js';
import type { Snapshot } from '../../../../record/snapshot.js';
import { optionsOf } from '../../game/options.js';
import type { GameScreen } from '../game-screen.js';

export interface Liberties {
  readonly endsSpentTurns: boolean;
  readonly againstBots: boolean;
  /** The player lets obvious moves be made for them. */
  readonly obvious: boolean;
}

/** The move to make without asking, `wait` if it is too soon to ask, or nothing if the player must choose. */
export function unaskedMove(
  screen: GameScreen,
  setup: Setup,
  { view, options, waiting }: Snapshot,
  { endsSpentTurns, againstBots, obvious }: Liberties,
): SeatMove | 'wait' | undefined {
  if (endsSpentTurns && screen.isSpent?.(setup, view)) return optionsOf(options, 'end')[0];
  if (!againstBots || options.length === 0) return undefined;
  const [pass] = optionsOf(options, 'pass');
  if (!pass || !screen.awaitsAnswer(view)) return obvious ? screen.obviousMove?.(options) : undefined;
  // Bots see the order of the answers. The person always answers last, so that it says nothing of what they hold.
  if (waiting.length > 1) return 'wait';
  return options.length === 1 ? pass : undefined;
}
