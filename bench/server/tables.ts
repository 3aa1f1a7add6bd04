import { execFileSync } from 'node:child_process';
import { io, type Socket } from 'socket.io-client';
import { orThrow } from '../../src/core/refusal.js';
import { BUILT_IN } from '../../src/edition/built-in.js';
import type { Edition } from '../../src/edition/edition.js';
import type { Update } from '../../src/protocol/messages.js';
import type { Snapshot } from '../../src/record/snapshot.js';
import { call, someMove } from '../../test/support/clients.js';

export function connect(url: string): Socket {
  return io(url, { transports: ['websocket'], forceNew: true, reconnection: false });
}

export function residentMegabytes(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}

/** A table whose next move can be made, and awaited until every seat has heard of it. */
export interface PlayedTable {
  move(): Promise<void>;
  close(): void;
}

/** Real Clou with a socket for each seat. Nobody accuses, so it lasts for as long as it is needed. */
export class ClouTable implements PlayedTable {
  private sockets: Socket[] = [];
  private readonly snapshots: Snapshot[] = [];
  private heard = (): void => {};

  private constructor(
    private readonly url: string,
    private readonly edition: Edition,
    private readonly made: { readonly id: string; readonly tokens: readonly string[] },
  ) {}

  static async make(url: string, players = 4, own?: Edition): Promise<ClouTable> {
    const seats = Array.from({ length: players }, (_, seat) => ({ name: `Player ${seat + 1}` }));
    const { body } = await call(`${url}/api/tables`, { body: { edition: own ?? 'clou', seats } });
    if (body.error) throw new Error(body.error.message);
    const table = new ClouTable(url, own ?? BUILT_IN.clou, body);
    await table.open();
    return table;
  }

  get seen(): number {
    return Math.min(...this.snapshots.map(({ seen }) => seen));
  }

  async open(): Promise<void> {
    this.sockets = this.made.tokens.map((_, seat) =>
      connect(this.url).on('update', ({ views }: Update) => {
        if (views?.[0]) this.snapshots[seat] = views[0].snapshot;
        this.heard();
      }),
    );
    await this.askAll((seat) => ({ type: 'open', table: this.made.id, tokens: [this.made.tokens[seat]] }));
  }

  move(): Promise<void> {
    const { seen, waiting } = this.snapshots[0];
    const request = {
      type: 'move',
      key: `move ${seen}`,
      seen,
      move: someMove(this.snapshots[waiting[0]], this.edition),
    };
    this.sockets[waiting[0]].emit('request', request, orThrow);
    return this.until(() => this.seen > seen);
  }

  async letBotsFinish(): Promise<void> {
    const over = this.until(() => this.snapshots[0].result !== null);
    await this.askAll(() => ({ type: 'finish' }));
    await over;
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
  }

  private until(done: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.heard = () => (done() ? resolve() : undefined);
    });
  }

  private async askAll(requestOf: (seat: number) => object): Promise<void> {
    await Promise.all(this.sockets.map((socket, seat) => socket.emitWithAck('request', requestOf(seat)).then(orThrow)));
  }
}

/** Makes them a few at a time, so that the listening socket's queue never overflows. */
export async function makeMany<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) {
    const batch = Array.from({ length: Math.min(25, count - made.length) }, (_, index) => make(made.length + index));
    made.push(...(await Promise.all(batch)));
  }
  return made;
}
