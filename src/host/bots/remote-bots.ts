import type { SeatMove } from '../../games/registries/types.js';
import { withPictures } from '../../protocol/pictures.js';
import type { BotQuestion } from '../services.js';
import type { Consultation } from './consult.js';

const BOTS_KEPT = 1000;

/** Calls `consult` on another thread. */
export type Consult = (consultation: Consultation) => Promise<SeatMove | null>;

function nameOf({ table, seat, style }: BotQuestion): string {
  return `${table} ${seat} ${style}`;
}

/** The bots of one thread, which keeps them between decisions. One that it has lost is rebuilt from its events. */
export class RemoteBots {
  waiting = 0;
  private queue: Promise<unknown> = Promise.resolve();
  /** How many moves each bot has been told of, the longest unused first. */
  private readonly told = new Map<string, number>();

  constructor(private readonly consult: Consult) {}

  knows(question: BotQuestion): boolean {
    return this.told.has(nameOf(question));
  }

  ask(question: BotQuestion): Promise<SeatMove | null> {
    this.waiting++;
    const move = this.queue.then(() => this.put(question)).finally(() => this.waiting--);
    this.queue = move.catch(() => {});
    return move;
  }

  private async put(question: BotQuestion): Promise<SeatMove | null> {
    const { setup, seat, style, snapshotAfter } = question;
    const name = nameOf(question);
    const told = this.told.get(name);
    const snapshot = snapshotAfter(told ?? 0);
    const start = told === undefined && {
      setup: { ...setup, edition: withPictures(setup.edition, () => undefined) },
      seat,
      style,
    };
    const dismissed = this.makeRoom();
    this.told.delete(name);
    if (style !== 'cautious') this.told.set(name, snapshot.seen);
    try {
      return await this.consult({ name, snapshot, dismissed, ...(start && { start }) });
    } catch (error) {
      // The thread may have been replaced, so nothing that it knew can be counted on.
      this.told.clear();
      throw error;
    }
  }

  private makeRoom(): string[] {
    const [oldest] = this.told.keys();
    if (oldest === undefined || this.told.size < BOTS_KEPT) return [];
    this.told.delete(oldest);
    return [oldest];
  }
}
