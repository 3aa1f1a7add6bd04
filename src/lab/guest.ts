import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Decision } from '../bots/bot.js';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import type { SeatMove } from '../games/registries/types.js';
import type { Chair, Contestant } from './play.js';

/** `chair` comes with the first decision of a game. */
export interface GuestRequest {
  readonly chair: Chair | null;
  readonly decision: Decision;
}

const MEMORY_MB = 1024;
/** Loading a module is given this much on top of the time for a decision. */
const LOADING_SECONDS = 10;

/**
 * A user's bot module, in a thread of its own. There it gets only copies of what its seat may know, and can be stopped
 * whatever it is doing. This guards against mistakes, not malice: the module can do all that its user can.
 */
export class Guest {
  private worker: Worker | null = null;

  constructor(
    private readonly path: string,
    private readonly seconds: number,
  ) {}

  /** Starts the thread, unless it is running. A refusal's words follow the module's name. */
  async load(): Promise<Outcome<unknown>> {
    if (this.worker) return accept(null);
    const worker = new Worker(new URL('./guest-worker.js', import.meta.url), {
      workerData: pathToFileURL(resolve(this.path)).href,
      resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
      stdout: true,
    });
    // What a bot logs must not get mixed into the results.
    worker.stdout.on('data', (chunk) => process.stderr.write(chunk));
    // A thread that dies between decisions is found out at the next.
    worker
      .on('error', () => {})
      .on('exit', () => {
        if (this.worker === worker) this.worker = null;
      });
    this.worker = worker;
    const loaded = await this.reply(worker, this.seconds + LOADING_SECONDS);
    if (!loaded.ok) await this.close();
    return loaded;
  }

  readonly contestant: Contestant = (chair) => {
    let seated = false;
    return async (decision) => {
      const loaded = seated ? accept(null) : await this.load();
      if (!loaded.ok) return loaded;
      if (!this.worker) return refuse('crashed', 'stopped running between two decisions.');
      this.worker.postMessage({ chair: seated ? null : chair, decision } satisfies GuestRequest);
      seated = true;
      return this.reply(this.worker, this.seconds);
    };
  };

  async close(): Promise<void> {
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }

  private reply(worker: Worker, seconds: number): Promise<Outcome<SeatMove | null>> {
    return new Promise((settle) => {
      const finish = (outcome: Outcome<SeatMove | null>): void => {
        clearTimeout(timer);
        worker.off('message', finish).off('error', crash).off('exit', exit);
        settle(outcome);
      };
      const lose = (code: string, reason: string): void => {
        finish(refuse(code, reason));
        void this.close();
      };
      const crash = (error: unknown): void => lose('crashed', `crashed: ${String(error)}`);
      const exit = (code: number): void => lose('crashed', `stopped running, with exit code ${code}.`);
      const timer = setTimeout(() => lose('stalled', `stalled: it gave no answer in ${seconds} s.`), seconds * 1000);
      worker.on('message', finish).on('error', crash).on('exit', exit);
    });
  }
}
