import { HOSTING } from '../../games/registries/hosting.js';
import type { GameEvent, View } from '../../games/registries/types.js';

const LEAST_MS = 400;
const REPLY_MS = 1000;
const THROW_MS = 750;
const STEP_MS = 70;

/** How long a bot waits before the next move. It is given only what an onlooker knows, so it can betray nothing. */
export function pauseAfter(publicEvents: readonly GameEvent[], publicView: View): number {
  const { awaitsReply, timeToNotice } = HOSTING[publicView.game];
  const times = publicEvents.map((event) => {
    if (event.type === 'moved') return LEAST_MS + STEP_MS * event.path.length;
    return event.type === 'threw' ? THROW_MS : timeToNotice(event);
  });
  return Math.max(awaitsReply(publicView) ? REPLY_MS : LEAST_MS, ...times);
}
