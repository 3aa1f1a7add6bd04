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
const JOINING_MS = 5000;
const KEY = 'foulplay';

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

/** The adapter leaves a refused subscription unhandled, which would end the process. Gives the first ones made. */
function catchSubscriptions(subscriber: Redis, log: Log): Promise<unknown>[] {
  const made: Promise<unknown>[] = [];
  for (const method of ['subscribe', 'psubscribe'] as const) {
    const subscribe = subscriber[method];
    let first = true;
    subscriber[method] = (...channels: unknown[]) => {
      const subscribed: Promise<unknown> = Reflect.apply(subscribe, subscriber, channels);
      const again = !first;
      first = false;
      if (!again) made.push(subscribed);
      return subscribed.catch((error: Error) => again && log.error({ reason: error.message }, 'Redis refuses'));
    };
  }
  return made;
}

function inTime(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(reject, JOINING_MS, new Error(`it has not answered for ${JOINING_MS / 1000} s`)).unref();
    work.then(resolve, reject);
  });
}

/** Why joining failed, for whoever started the server. */
export function redisProblem(reason: string): string {
  if (/^(NOAUTH|WRONGPASS|ERR AUTH)/.test(reason))
    return `Redis refuses the user name or password (${reason}). Check --redis.`;
  if (!reason.startsWith('NOPERM')) return `Redis cannot be reached: ${reason}. Check --redis.`;
  return `Redis's ACL refuses this user (${reason}). Allow it "+@pubsub allchannels".`;
}

/** Joins the processes that share a Redis. While it is down they learn of each other's moves from the database. */
export async function joinCluster(io: Server<object, object, PeerEvents>, url: string, log: Log): Promise<Cluster> {
  const [{ createAdapter }, { Redis }] = await Promise.all([import('@socket.io/redis-adapter'), import('ioredis')]);
  // The adapter leaves failed commands unhandled, so they must wait for Redis rather than fail.
  const publisher = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    enableReadyCheck: false,
    disconnectTimeout: 200,
  });
  const subscriber = publisher.duplicate();
  const clients = [publisher, subscriber];
  const close = (): void => clients.forEach((client) => void client.disconnect());
  const publish = publisher.publish.bind(publisher);
  publisher.publish = (channel, message) => publish(channel, message).catch(() => 0);
  const join = async (): Promise<void> => {
    await connectAll(clients, log);
    const subscriptions = catchSubscriptions(subscriber, log);
    io.adapter(createAdapter(publisher, subscriber, { key: KEY, requestsTimeout: PEER_TIMEOUT_MS }));
    // Each command that the adapter needs is tried now, so that a refusal is told rather than lost.
    await Promise.all([...subscriptions, publish(`${KEY}-trial`, ''), publisher.pubsub('NUMSUB')]);
  };
  await inTime(join()).catch((error) => {
    close();
    throw error;
  });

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
