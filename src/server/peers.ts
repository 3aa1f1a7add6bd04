import type { Redis } from 'ioredis';
import type { Server } from 'socket.io';
import type { Birthday, Log, Peers } from '../host/services.js';
import type { Tables } from '../host/tables.js';

export interface PeerEvents {
  revisions(revisions: [table: string, revision: number][]): void;
  birthdays(table: string, answer: (birthdays: Birthday[]) => void): void;
}

export interface Cluster extends Peers {
  /** Lets the other processes reach this one's tables. */
  serve(tables: Tables): void;
  close(): void;
}

export const ALONE: Cluster = { announce() {}, birthdays: async () => [], serve() {}, close() {} };

const PEER_TIMEOUT_MS = 2000;

/** Fails if Redis cannot be reached now. A later outage is logged once, and waited out. */
async function connectAll(clients: readonly Redis[], log: Log): Promise<void> {
  let up = false;
  let failure: Error | undefined;
  for (const client of clients) {
    client.on('error', (error) => {
      if (up) log.error({ reason: error.message }, 'Redis does not answer');
      up = false;
      failure = error;
    });
    client.on('ready', () => {
      up = true;
    });
  }
  await Promise.all(clients.map((client) => client.connect())).catch((error) => Promise.reject(failure ?? error));
}

/** Joins the processes that share a Redis. While it is down they learn of each other's moves from the database. */
export async function joinCluster(io: Server<object, object, PeerEvents>, url: string, log: Log): Promise<Cluster> {
  const [{ createAdapter }, { Redis }] = await Promise.all([import('@socket.io/redis-adapter'), import('ioredis')]);
  // The adapter leaves failed commands unhandled, so they must wait for Redis rather than fail.
  const publisher = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  const subscriber = publisher.duplicate();
  const clients = [publisher, subscriber];
  const close = (): void => clients.forEach((client) => void client.disconnect());
  await connectAll(clients, log).catch((error) => {
    close();
    throw error;
  });
  const publish = publisher.publish.bind(publisher);
  publisher.publish = (channel, message) => publish(channel, message).catch(() => 0);
  io.adapter(createAdapter(publisher, subscriber, { key: 'foulplay', requestsTimeout: PEER_TIMEOUT_MS }));

  const unannounced = new Map<string, number>();
  const flush = (): void => {
    if (publisher.status === 'ready') io.serverSideEmit('revisions', [...unannounced]);
    unannounced.clear();
  };
  return {
    announce(table, revision) {
      if (unannounced.size === 0) setImmediate(flush);
      unannounced.set(table, revision);
    },
    birthdays: (table) =>
      new Promise((resolve) => {
        setTimeout(resolve, 2 * PEER_TIMEOUT_MS, []).unref();
        if (publisher.status !== 'ready') resolve([]);
        // If a process does not answer, the others' birthdays still count.
        else io.serverSideEmit('birthdays', table, (_, answers) => resolve((answers ?? []).flat()));
      }),
    serve(tables) {
      io.on('revisions', (revisions) => revisions.forEach(([table, revision]) => void tables.heard(table, revision)));
      io.on('birthdays', (table, answer) => answer(tables.birthdays(table)));
    },
    close,
  };
}
