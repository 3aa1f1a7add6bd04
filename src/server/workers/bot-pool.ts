import { availableParallelism } from 'node:os';
import { range } from '../../core/lists.js';
import type { SeatMove } from '../../games/registries/types.js';
import type { Consultation } from '../../host/bots/consult.js';
import { RemoteBots } from '../../host/bots/remote-bots.js';
import type { BotQuestion } from '../../host/services.js';
import { Thread } from './thread.js';

const THINKING_LIMIT_MS = 15_000;

type BotThread = Thread<Consultation, SeatMove | null>;

/** Bots think off the main thread. There are at least two threads, so that one slow table cannot hold up the rest. */
export class BotPool {
  private readonly threads = range(Math.max(2, Math.min(4, availableParallelism() - 1))).map(
    (): BotThread => new Thread(new URL('./bot-worker.js', import.meta.url)),
  );
  private readonly bots = this.threads.map((thread) => new RemoteBots((asked) => this.consult(thread, asked)));
  private closed = false;

  ask(question: BotQuestion): Promise<SeatMove | null> {
    const leastBusy = this.bots.reduce((best, other) => (other.waiting < best.waiting ? other : best));
    return (this.bots.find((bots) => bots.knows(question)) ?? leastBusy).ask(question);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.threads.map((thread) => thread.close()));
  }

  private async consult(thread: BotThread, consultation: Consultation): Promise<SeatMove | null> {
    if (this.closed) return null;
    const limit = new AbortController();
    const timer = setTimeout(() => limit.abort(), THINKING_LIMIT_MS);
    return thread.run(consultation, limit.signal).finally(() => clearTimeout(timer));
  }
}
