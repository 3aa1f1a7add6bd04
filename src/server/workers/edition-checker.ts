import type { Outcome } from '../../core/refusal.js';
import type { Edition } from '../../edition/edition.js';
import { Thread } from './thread.js';

const IDLE_MS = 60_000;

/** Checking a stranger's edition may mean generating a board, which is too slow for the main thread. */
export function editionChecker(): Thread<unknown, Outcome<Edition>> {
  return new Thread(new URL('./edition-worker.js', import.meta.url), IDLE_MS);
}
