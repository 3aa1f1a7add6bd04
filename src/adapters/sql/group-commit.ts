import { setImmediate } from 'node:timers/promises';
import type { Kysely } from 'kysely';
import type { Schema } from './schema.js';

const LARGEST_GROUP = 256;

interface Write {
  readonly table: string;
  /** Gives a function that hands over the result, to be called once it is durable. */
  run(transaction: Kysely<Schema>): Promise<() => void>;
  fail(error: unknown): void;
}

/** Puts the writes that arrive together in one transaction, so that they share one wait for the disk. */
export class GroupCommit {
  private readonly waiting: Write[] = [];
  private draining: Promise<void> | null = null;

  constructor(private readonly db: Kysely<Schema>) {}

  write<T>(table: string, work: (transaction: Kysely<Schema>) => Promise<T>): Promise<T> {
    return new Promise((resolve, fail) => {
      const run: Write['run'] = (transaction) => work(transaction).then((result) => () => resolve(result));
      this.waiting.push({ table, run, fail });
      this.draining ??= this.drain();
    });
  }

  async settled(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      await setImmediate();
      // Processes that lock tables in the same order cannot deadlock.
      const group = this.waiting.splice(0, LARGEST_GROUP).sort((a, b) => +(a.table > b.table) - +(a.table < b.table));
      try {
        const results: (() => void)[] = [];
        await this.db.transaction().execute(async (transaction) => {
          for (const write of group) results.push(await write.run(transaction));
        });
        for (const handOver of results) handOver();
      } catch (error) {
        for (const write of group) write.fail(error);
      }
    }
    this.draining = null;
  }
}
