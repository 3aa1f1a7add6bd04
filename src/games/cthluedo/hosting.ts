import type { Hosting } from '../registries/hosting.js';
import { plainMove } from './rules/caution.js';
import { isUnanswerable, sharedQuestion } from './rules/questions.js';
import type { CthluedoEvent, CthluedoOption, CthluedoView } from './rules/types.js';

const NOTICE_MS: Partial<Record<CthluedoEvent['type'], number>> = {
  initiative: 2000,
  took: 800,
  attacked: 1800,
  lapsed: 1200,
  killed: 2400,
  announced: 1800,
  negated: 1800,
  rose: 1400,
  transported: 1200,
  glimpsed: 1200,
  scried: 1000,
  chanted: 2200,
  faltered: 1400,
  exchanged: 1800,
  stole: 1400,
  misaligned: 1400,
  decreed: 1200,
  moonrise: 2000,
  relaxed: 2000,
};

export const CTHLUEDO_HOSTING: Hosting<CthluedoView, CthluedoEvent, CthluedoOption> = {
  sharedQuestion,
  isUnanswerable,
  awaitsReply: (view) => sharedQuestion(view) !== null,
  barsInterruptions: ({ question }) => question?.kind === 'take',
  timeToNotice: ({ type }) => NOTICE_MS[type] ?? 0,
  plainMove,
};
