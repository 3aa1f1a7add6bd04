import { createHash, randomInt } from 'node:crypto';
import type { Services } from '../host/services.js';

/** The real time, chance and hash. */
export const SYSTEM: Pick<Services, 'clock' | 'random' | 'hash'> = {
  clock: {
    now: Date.now,
    after(milliseconds, call) {
      if (milliseconds <= 0) {
        const immediate = setImmediate(call);
        return () => clearImmediate(immediate);
      }
      const timer = setTimeout(call, Math.ceil(milliseconds)).unref();
      return () => clearTimeout(timer);
    },
  },
  random: (bound) => randomInt(bound),
  hash: (text) => createHash('sha256').update(text).digest('base64url'),
};
