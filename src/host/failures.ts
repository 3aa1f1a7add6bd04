import type { Refused } from '../core/refusal.js';
import { defineWords } from '../i18n/catalogue.js';
import { deny } from '../protocol/errors.js';
import { requestRefusalWords } from '../protocol/words.js';
import type { Log } from './services.js';
import { StorageFailure } from './store.js';

export const UNAVAILABLE = deny('unavailable', requestRefusalWords.noStorage());

export const storageWords = defineWords('storageFailure', {
  diskFull: "The server's disk is full. The game is safe, and goes on once whoever runs the server has made room.",
});

/** As SQLite and PostgreSQL put it. */
const DISK_FULL = /disk is full|No space left on device/;

/** Logs a failure, and gives a refusal that is fit to send in its place. */
export function refusalFor(log: Log, error: unknown): Refused {
  const storage = error instanceof StorageFailure;
  log.error({ err: error }, storage ? 'storage failed' : 'a request failed');
  if (storage && DISK_FULL.test(error.message)) return deny('unavailable', storageWords.diskFull());
  return storage ? UNAVAILABLE : deny('internal', requestRefusalWords.internal());
}
