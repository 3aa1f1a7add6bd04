import type { Snapshot } from '../../../../record/snapshot.js';
import { offers } from '../../game/options.js';

/** What only a listener needs telling: that there are keys, and how to reach a question that leaves focus alone. */
export function keyTips({ view, options }: Snapshot): string[] {
  const asked = offers(options, 'show') || (offers(options, 'pass') && !offers(options, 'take'));
  return [
    ...(view.me !== null && view.round <= 1 && view.phase !== 'over' ? ['Press question mark for the keys.'] : []),
    ...(asked ? ['Press G to answer.'] : []),
  ];
}
