import type { Hosting } from '../registries/hosting.js';
import { plainMove } from './rules/caution.js';
import type { ClouEvent, ClouOption, ClouView } from './rules/types.js';

const NOTICE_MS: Partial<Record<ClouEvent['type'], number>> = {
  dealt: 2000,
  passage: 900,
  suggested: 1600,
  looked: 1500,
  showed: 1200,
  accused: 3000,
};
const PASSED_OVER_MS = 350;

export const CLOU_HOSTING: Hosting<ClouView, ClouEvent, ClouOption> = {
  sharedQuestion: () => null,
  isUnanswerable: () => false,
  awaitsReply: ({ phase }) => phase === 'show',
  timeToNotice: (event) =>
    (NOTICE_MS[event.type] ?? 0) + ('passed' in event ? PASSED_OVER_MS * event.passed.length : 0),
  plainMove,
};
