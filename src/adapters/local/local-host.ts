import { type ProxyMarked, proxy } from 'comlink';
import type { Outcome } from '../../core/refusal.js';
import { checkEdition } from '../../edition/check/check.js';
import { type Consult, RemoteBots } from '../../host/bots/remote-bots.js';
import { Connection } from '../../host/clients/connection.js';
import { refusalFor } from '../../host/failures.js';
import { Tables } from '../../host/tables.js';
import { LIMITS } from '../../protocol/limits.js';
import type { Update } from '../../protocol/messages.js';
import { readRequest } from '../../protocol/schemas.js';
import { MemoryStore } from '../memory/memory-store.js';
import { type ScriptedMoves, ScriptedRivals } from './scripted-rivals.js';
import { BROWSER } from './system.js';

export type { ScriptedMoves };

export interface LocalConnection extends ProxyMarked {
  request(data: unknown): Promise<Outcome<unknown>>;
  close(): Promise<void>;
}

/** The server's own tables, in a worker of the page, which calls this through comlink. */
export class LocalHost {
  private readonly tables: Tables;
  private readonly rivals: ScriptedRivals | undefined;

  constructor(consult: Consult, script?: ScriptedMoves) {
    this.rivals = script && new ScriptedRivals(script);
    const bots = this.rivals ?? new RemoteBots(consult);
    this.tables = new Tables({
      ...BROWSER,
      store: new MemoryStore(),
      peers: { announce() {}, birthdays: async () => [] },
      log: { info() {}, error: (details, message) => console.error(message, details) },
      maxMoves: LIMITS.moves,
      scriptedMoves: script,
      askBot: (question) => bots.ask(question),
      checkEdition: async (file) => checkEdition(file),
    });
    void this.tables.start();
  }

  connect(tell: (update: Update) => void | Promise<void>): LocalConnection {
    let told: unknown;
    let queue: Promise<unknown> = Promise.resolve();
    const connection = new Connection(this.tables, (update) => {
      told = tell(update);
    });
    const answer = async (data: unknown): Promise<Outcome<unknown>> => {
      const request = readRequest(data);
      if (!request.ok) return request;
      const outcome = await connection.handle(request.value);
      // Updates travel by another port than answers, and must arrive first.
      await told;
      return outcome;
    };
    return proxy({
      request: (data: unknown) => {
        const outcome = queue.then(() => answer(data)).catch((error) => refusalFor(this.tables.services.log, error));
        queue = outcome;
        return outcome;
      },
      close: () => queue.then(() => connection.close()),
    });
  }

  allow(moves: number): void {
    this.rivals?.allow(moves);
  }

  stop(): Promise<void> {
    return this.tables.stop();
  }
}
