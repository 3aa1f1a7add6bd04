import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { type Logger, pino } from 'pino';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { Scripts } from '../host/clients/scripts.js';
import { PARTIES } from '../host/party/parties.js';
import { keepSweeping, type Retention } from '../host/retention.js';
import { keepWaking } from '../host/slow/alarms.js';
import type { ServerStore } from '../host/store.js';
import { Tables } from '../host/tables.js';
import type { Hello } from '../protocol/messages.js';
import { readRules } from '../record/read-setup.js';
import { reachOf } from './addresses.js';
import { createHttp } from './http.js';
import { ALONE, type Cluster, joinCluster, redisProblem } from './peers.js';
import { isPushService } from './push/hosts.js';
import { pushKeys } from './push/keys.js';
import { keepPushing } from './push/outbox.js';
import { type GuardOptions, RateLimits } from './rate-limits.js';
import { apiRoutes } from './routes/api.js';
import { iconRoutes } from './routes/icons.js';
import { pageRoutes, readPage } from './routes/page.js';
import { acceptSockets, createSockets, type Sockets } from './sockets.js';
import { SYSTEM } from './system.js';
import { BotPool } from './workers/bot-pool.js';
import { editionChecker } from './workers/edition-checker.js';

export interface ServerOptions extends GuardOptions {
  readonly port: number;
  readonly lan: boolean;
  /** An origin, with no final slash. */
  readonly publicUrl?: string;
  readonly redis?: string;
  readonly metricsPort?: number;
  /** Push services to allow, besides the browsers' own. */
  readonly pushHost?: readonly string[];
  readonly maxMoves: number;
  readonly retention: Retention;
  readonly logLevel: string;
}

export interface RunningServer {
  readonly port: number;
  reach(): Omit<Hello, 'build'>;
  readonly metricsPort?: number;
  /** Changes the address in invitations, or with none goes back to the server's own. */
  publish(origin: string | undefined): void;
  /** Lets the requests under way finish. The store is left open. */
  close(): Promise<void>;
}

/** How long a shutdown waits for slow readers. */
const GRACE_MS = 2000;

/** Push services want a way to reach the sender, and Apple's refuses a local one. */
const NO_CONTACT = 'mailto:foulplay@example.com';

function portOf(app: FastifyInstance): number {
  return (app.server.address() as AddressInfo).port;
}

function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives the port, which may have been left to the system. */
async function listen(app: FastifyInstance, port: number, host: string, flag: string): Promise<Outcome<number>> {
  try {
    await app.listen({ port, host });
    return accept(portOf(app));
  } catch (error) {
    const code = error instanceof Error && 'code' in error && error.code;
    const problem = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code || reason(error)})`;
    return refuse('unavailable', `Port ${port} ${problem}. Choose another with ${flag}.`);
  }
}

async function findPeers(io: Sockets, log: Logger, redis?: string): Promise<Outcome<Cluster>> {
  try {
    return accept(redis === undefined ? ALONE : await joinCluster(io, redis, log));
  } catch (error) {
    return refuse('unavailable', redisProblem(reason(error instanceof AggregateError ? error.errors[0] : error)));
  }
}

async function drain(app: FastifyInstance, io: Sockets): Promise<void> {
  const impatience = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  const closingIdle = setInterval(() => app.server.closeIdleConnections(), 50);
  // Closing the transport, rather than disconnecting, tells browsers to keep trying.
  io.engine.close();
  await app.close();
  clearTimeout(impatience);
  clearInterval(closingIdle);
}

export async function startServer(store: ServerStore, options: ServerOptions): Promise<Outcome<RunningServer>> {
  const keys = await pushKeys(store).catch(reason);
  if (typeof keys === 'string') return refuse('unavailable', `The database cannot be used: ${keys}.`);
  const log = pino({ level: options.logLevel }, process.stderr);
  const limits = new RateLimits(options);
  const app = await createHttp(log, limits, options.publicUrl?.startsWith('https:') ?? false);
  const io = createSockets(app.server);
  const found = await findPeers(io, log, options.redis);
  if (!found.ok) return found;
  const peers = found.value;
  const [bots, editions] = [new BotPool(), editionChecker()];
  const metrics = options.metricsPort === undefined ? null : new (await import('./metrics.js')).Metrics();
  const hosts = options.pushHost ?? [];
  const tables = new Tables({
    ...SYSTEM,
    store: metrics?.watchStore(store) ?? store,
    peers,
    log,
    maxMoves: options.maxMoves,
    push: { publicKey: keys.publicKey, accepts: (endpoint) => isPushService(endpoint, hosts) },
    parties: PARTIES,
    readRules,
    askBot: (question) => bots.ask(question),
    checkEdition: (file) => editions.run(file),
  });
  const scripts = new Scripts(tables);
  const page = readPage(fileURLToPath(new URL('../web', import.meta.url)));
  let { publicUrl } = options;
  const reach = (): Omit<Hello, 'build'> => reachOf({ lan: options.lan, publicUrl }, portOf(app));

  peers.serve(tables);
  metrics?.watch(app, io, tables);
  acceptSockets(io, tables, limits, () => ({ build: page?.build ?? '', ...reach() }));
  await apiRoutes(app, tables, scripts, limits);
  await app.register(iconRoutes);
  await pageRoutes(app, page);

  await tables.start();
  const stopSweeping = keepSweeping(tables.services, options.retention);
  const subject = (): string => (publicUrl?.startsWith('https:') ? publicUrl : NO_CONTACT);
  const chores = [keepWaking(tables, store), keepPushing(tables, store, { keys, hosts, subject, fetch })];
  const close = async (): Promise<void> => {
    stopSweeping();
    scripts.stop();
    await Promise.all([drain(app, io), ...chores.map((stop) => stop())]);
    await tables.stop();
    await Promise.all([bots.close(), editions.close(), metrics?.app.close()]);
    peers.close();
    log.info({}, 'stopped');
  };
  const measuring = metrics && (await listen(metrics.app, options.metricsPort ?? 0, '127.0.0.1', '--metrics-port'));
  const host = options.lan ? '0.0.0.0' : '127.0.0.1';
  const listening = measuring?.ok === false ? measuring : await listen(app, options.port, host, '--port');
  if (!listening.ok) {
    log.level = 'silent';
    await close();
    return listening;
  }
  const publish = (origin: string | undefined): void => {
    publicUrl = origin;
    // Pages learn the address as they connect, which they do again at once.
    for (const socket of io.sockets.sockets.values()) socket.conn.close();
  };
  const port = listening.value;
  log.info({ port }, 'listening');
  return accept({ port, metricsPort: measuring?.ok ? measuring.value : undefined, reach, publish, close });
}
