import { Piscina } from 'piscina';
import type { Outcome } from '../../core/refusal.js';
import type { Edition } from '../../edition/edition.js';

/** Checking a stranger's edition may mean generating a board, which is too slow for the main thread. */
export class EditionChecker {
  private pool: Piscina<unknown, Outcome<Edition>> | undefined;

  check(file: unknown): Promise<Outcome<Edition>> {
    const filename = new URL('./edition-worker.js', import.meta.url).href;
    this.pool ??= new Piscina({ filename, minThreads: 0, maxThreads: 1, idleTimeout: 60_000 });
    return this.pool.run(file);
  }

  async close(): Promise<void> {
    await this.pool?.destroy();
  }
}
