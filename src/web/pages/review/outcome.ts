import { at } from '../../../core/lists.js';
import type { Message } from '../../../i18n/message.js';
import type { Position } from '../../../record/position.js';
import { eventsFor } from '../../../record/snapshot.js';
import type { GameReview } from '../../features/review/game-review.js';
import { reviewWords } from './words.js';

/** How a game ended, in a line. */
export function outcomeOf({ timeAfter, ending }: GameReview, positions: readonly Position[]): Message {
  const last = at(positions, positions.length - 1);
  if (!last.result) return reviewWords.unfinished();
  const events = positions.flatMap((position) => eventsFor(position, 'public'));
  return reviewWords.outcome({ time: timeAfter(last, events), ending: ending(last) });
}
