import { availableParallelism } from 'node:os';
import { at, range } from '../../core/lists.js';
import type { Card, Edition } from '../../edition/edition.js';
import type { SeatMove } from '../../games/registries/types.js';
import type { BotQuestion } from '../../host/services.js';
import type { Consultation } from './bot-worker.js';
import { Thread } from './thread.js';

const BOTS_PER_THREAD = 1000;
const THINKING_LIMIT_MS = 15_000;

function withoutPictures(edition: Edition): Edition {
  const bare = (cards: readonly Card[]): Card[] => cards.map(({ name, icon, colour }) => ({ name, icon, colour }));
  return { ...edition, suspects: bare(edition.suspects), weapons: bare(edition.weapons), rooms: bare(edition.rooms) };
}

/** One thread, which keeps its bots between decisions. A bot that it has lost is rebuilt from its seat's events. */
class BotThread {
  waiting = 0;
  private readonly thread = new Thread<Consultation, SeatMove | null>(new URL('./bot-worker.js', import.meta.url));
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;
  /** How many moves each bot has been told of, the longest unused first. */
  private readonly told = new Map<string, number>();

  knows(name: string): boolean {
    return this.told.has(name);
  }

  ask(name: string, question: BotQuestion): Promise<SeatMove | null> {
    this.waiting++;
    const move = this.queue.then(() => this.consult(name, question)).finally(() => this.waiting--);
    this.queue = move.catch(() => {});
    return move;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.thread.close();
  }

  private async consult(name: string, { setup, seat, mind, snapshotAfter }: BotQuestion): Promise<SeatMove | null> {
    if (this.closed) return null;
    const told = this.told.get(name);
    const snapshot = snapshotAfter(told ?? 0);
    const start = told === undefined && { setup: { ...setup, edition: withoutPictures(setup.edition) }, seat, mind };
    const dismissed = this.makeRoom();
    this.told.delete(name);
    if (mind !== 'cautious') this.told.set(name, snapshot.seen);
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), THINKING_LIMIT_MS);
    try {
      return await this.thread.run({ name, snapshot, dismissed, ...(start && { start }) }, limit.signal);
    } catch (error) {
      // The thread may have been replaced, so nothing that it knew can be counted on.
      this.told.clear();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private makeRoom(): string[] {
    const [oldest] = this.told.keys();
    if (oldest === undefined || this.told.size < BOTS_PER_THREAD) return [];
    this.told.delete(oldest);
    return [oldest];
  }
}

/** Bots think off the main thread. There are at least two threads, so that one slow table cannot hold up the rest. */
export class BotPool {
  private readonly threads = range(Math.max(2, Math.min(4, availableParallelism() - 1))).map(() => new BotThread());

  ask(question: BotQuestion): Promise<SeatMove | null> {
    const name = `${question.table} ${question.seat} ${question.mind}`;
    const leastBusy = at(
      this.threads.toSorted((a, b) => a.waiting - b.waiting),
      0,
    );
    return (this.threads.find((thread) => thread.knows(name)) ?? leastBusy).ask(name, question);
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}
