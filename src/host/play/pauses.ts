import type { GameEvent, View } from '../../games/registries/types.js';
import { awaitsReply } from './questions.js';

const LEAST_MS = 400;
const REPLY_MS = 1000;
const STEP_MS = 70;
const PASSED_OVER_MS = 350;

const NOTICE_MS: Partial<Record<GameEvent['type'], number>> = {
  dealt: 2000,
  initiative: 2000,
  threw: 750,
  passage: 900,
  showed: 1200,
  accused: 3000,
  took: 800,
  attacked: 1800,
  lapsed: 1200,
  killed: 2400,
  announced: 1800,
  negated: 1800,
  rose: 1400,
  transported: 1200,
  glimpsed: 1200,
  exchanged: 1800,
  stole: 1400,
  misaligned: 1400,
  decreed: 1200,
  relaxed: 2000,
};

function timeToNotice(event: GameEvent): number {
  if (event.type === 'moved') return LEAST_MS + STEP_MS * event.path.length;
  if (event.type === 'suggested') return 1600 + PASSED_OVER_MS * event.passed.length;
  return NOTICE_MS[event.type] ?? 0;
}

/** How long a bot waits before the next move. It is given only what an onlooker knows, so it can betray nothing. */
export function pauseAfter(publicEvents: readonly GameEvent[], publicView: View): number {
  return Math.max(awaitsReply(publicView) ? REPLY_MS : LEAST_MS, ...publicEvents.map(timeToNotice));
}
