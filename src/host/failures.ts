import type { Refused } from '../core/refusal.js';
import { deny } from '../protocol/errors.js';
import { requestRefusalWords } from '../protocol/words.js';
import type { Log } from './services.js';
import { StorageFailure } from './store.js';

export const UNAVAILABLE = deny('unavailable', requestRefusalWords.noStorage());

/** Logs a failure, and gives a refusal that is fit to send in its place. */
export function refusalFor(log: Log, error: unknown): Refused {
  const storage = error instanceof StorageFailure;
  log.error({ err: error }, storage ? 'storage failed' : 'a request failed');
  return storage ? UNAVAILABLE : deny('internal', requestRefusalWords.internal());
}
