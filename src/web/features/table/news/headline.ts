import type { Seat } from '../../../../core/events.js';
import type { Setup } from '../../../../engine/setup.js';
import type { SeenEvent } from '../../../../games/registries/types.js';
import type { Message } from '../../../../i18n/message.js';
import type { Face } from '../../game/games.js';
import type { GameScreen } from '../game-screen.js';

/** How to show an event that the whole table should look up for. */
export interface Headline {
  readonly title: Message;
  readonly tone: 'plain' | 'power' | 'grave';
  readonly faces: readonly Face[];
  /** The replies to it are shown under the title, in place of its line in the log. */
  readonly goesRound?: boolean;
}

export type ShownHeadline = Headline & { readonly event: SeenEvent };

/** One step of something that goes round the table. */
export interface Reply {
  /** Null for a last word that is nobody's. */
  readonly seat: Seat | null;
  readonly tone: 'plain' | 'no' | 'yes';
  /** A word that is stamped on the seat. */
  readonly stamp?: Message;
  /** Under the headline. */
  readonly line?: Message;
}

/** The latest headline of this turn or the last. Nothing is queued, so it cannot fall behind the game. */
export function currentHeadline(screen: GameScreen, setup: Setup, events: readonly SeenEvent[]): ShownHeadline | null {
  let turns = 0;
  for (const event of [...events].reverse()) {
    if (event.type === 'turn' && ++turns > 1) break;
    const headline = screen.headlineOf(setup, event);
    if (headline) return { ...headline, event };
  }
  return null;
}
