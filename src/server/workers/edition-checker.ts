import type { Outcome } from '../../core/refusal.js';
import type { Edition } from '../../edition/edition.js';
import { Thread } from './thread.js';

/** Editions come seldom, and the thread holds tens of megabytes just when their guests arrive. */
const IDLE_MS = 1000;

/** Checking a stranger's edition may mean generating a board, which is too slow for the main thread. */
export function editionChecker(): Thread<unknown, Outcome<Edition>> {
  return new Thread(new URL('./edition-worker.js', import.meta.url), IDLE_MS);
}
