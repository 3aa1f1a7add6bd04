import { type ProxyMarked, proxy } from 'comlink';
import { accept, type Outcome } from '../../core/refusal.js';
import type { Rules } from '../../engine/setup.js';
import { type Consult, RemoteBots } from '../../host/bots/remote-bots.js';
import { Connection } from '../../host/clients/connection.js';
import { refusalFor } from '../../host/failures.js';
import type { Services } from '../../host/services.js';
import { Tables } from '../../host/tables.js';
import { LIMITS } from '../../protocol/limits.js';
import type { Request, Update } from '../../protocol/messages.js';
import { MemoryStore } from '../memory/memory-store.js';
import { BrowserStore, type StorageTrouble } from './browser-store.js';
import { IndexedStore } from './indexed-store.js';
import { Library } from './library.js';
import { readOwnRequest } from './own-request.js';
import { type ScriptedMoves, ScriptedRivals } from './scripted-rivals.js';
import { BROWSER } from './system.js';

export type { ScriptedMoves };

export interface LocalConnection extends ProxyMarked {
  request(data: Request): Promise<Outcome<unknown>>;
  close(): Promise<void>;
}

/** What the host leaves to its page. */
export interface PageServices {
  readonly consult: Consult;
  /** The checker is large, and few games need it. */
  readonly checkEdition: Services['checkEdition'];
  warn(trouble: StorageTrouble): void;
}

/** The server's own tables, in a worker of the page, which calls this through comlink. Each tab has one. */
export class LocalHost {
  readonly library: Library & ProxyMarked;
  private readonly tables: Tables;
  private readonly rivals: ScriptedRivals | undefined;
  private readonly tabs = new BroadcastChannel('foulplay.tables');

  /** With a script, nothing is kept. */
  constructor(page: PageServices, script?: ScriptedMoves) {
    this.rivals = script && new ScriptedRivals(script);
    const bots = this.rivals ?? new RemoteBots((consultation) => page.consult(consultation));
    const store = new BrowserStore(new IndexedStore(), (trouble) => page.warn(trouble));
    this.tables = new Tables({
      ...BROWSER,
      local: true,
      store: script ? new MemoryStore() : store,
      peers: { announce: (table, revision) => this.tabs.postMessage([table, revision]), birthdays: async () => [] },
      log: { info() {}, error: (details, message) => console.error(message, details) },
      maxMoves: LIMITS.moves,
      scriptedMoves: script,
      askBot: (question) => bots.ask(question),
      // They come from the page's own controls, or from a record that it has read.
      readRules: (_game, rules) => accept(rules as Rules),
      checkEdition: (file) => page.checkEdition(file),
    });
    this.library = proxy(new Library(this.tables, store));
    this.tabs.onmessage = ({ data }: MessageEvent<[string, number]>) => this.tables.heard(...data);
    void this.tables.start();
  }

  connect(tell: (update: Update) => void | Promise<void>): LocalConnection {
    let told: unknown;
    let queue: Promise<unknown> = Promise.resolve();
    const connection = new Connection(this.tables, (update) => {
      told = tell(update);
    });
    const answer = async (data: Request): Promise<Outcome<unknown>> => {
      const request = await readOwnRequest(data);
      if (!request.ok) return request;
      const outcome = await connection.handle(request.value);
      // Updates travel by another port than answers, and must arrive first.
      await told;
      return outcome;
    };
    return proxy({
      request: (data: Request) => {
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

  async stop(): Promise<void> {
    await this.tables.stop();
    this.tabs.close();
  }
}
