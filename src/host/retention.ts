import type { Services } from './services.js';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** Days from when a table was last opened or played. */
export interface Retention {
  readonly finished: number;
  readonly unfinished: number;
}

/** Deletes old tables now and every hour, until the function that it gives is called. */
export function keepSweeping({ store, clock, log }: Services, days: Retention): () => void {
  let cancel = (): void => {};
  const sweep = (): void => {
    cancel = clock.after(HOUR_MS, sweep);
    const ago = (count: number): number => clock.now() - count * DAY_MS;
    store.sweep({ finished: ago(days.finished), unfinished: ago(days.unfinished) }).then(
      (tables) => tables > 0 && log.info({ tables }, 'old tables deleted'),
      (error) => log.error({ err: error }, 'old tables could not be deleted'),
    );
  };
  sweep();
  return () => cancel();
}
