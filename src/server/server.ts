import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { type Logger, pino } from 'pino';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { Scripts } from '../host/clients/scripts.js';
import { keepSweeping, type Retention } from '../host/retention.js';
import type { Store } from '../host/store.js';
import { Tables } from '../host/tables.js';
import type { Hello } from '../protocol/messages.js';
import { reachOf } from './addresses.js';
import { createHttp } from './http.js';
import { ALONE, type Cluster, joinCluster } from './peers.js';
import { RateLimits } from './rate-limits.js';
import { apiRoutes } from './routes/api.js';
import { iconRoutes } from './routes/icons.js';
import { pageRoutes, readPage } from './routes/page.js';
import { acceptSockets, createSockets, type Sockets } from './sockets.js';
import { SYSTEM } from './system.js';
import { BotPool } from './workers/bot-pool.js';
import { editionChecker } from './workers/edition-checker.js';

export interface ServerOptions {
  readonly port: number;
  readonly lan: boolean;
  /** An origin, with no final slash. */
  readonly publicUrl?: string;
  readonly trustProxy: boolean;
  readonly redis?: string;
  readonly rateLimit: boolean;
  readonly maxMoves: number;
  readonly retention: Retention;
  readonly logLevel: string;
}

export interface RunningServer extends Omit<Hello, 'build'> {
  readonly port: number;
  /** Lets the requests under way finish. The store is left open. */
  close(): Promise<void>;
}

/** How long a shutdown waits for slow readers. */
const GRACE_MS = 3000;

function reason(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

async function listen(app: FastifyInstance, { port, lan }: ServerOptions): Promise<Outcome<null>> {
  try {
    await app.listen({ port, host: lan ? '0.0.0.0' : '127.0.0.1' });
    return accept(null);
  } catch (error) {
    const code = error instanceof Error && 'code' in error && error.code;
    const problem = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${code || reason(error)})`;
    return refuse('unavailable', `Port ${port} ${problem}. Choose another with --port.`);
  }
}

async function findPeers(io: Sockets, log: Logger, redis?: string): Promise<Outcome<Cluster>> {
  try {
    return accept(redis === undefined ? ALONE : await joinCluster(io, redis, log));
  } catch (error) {
    return refuse('unavailable', `Redis cannot be reached: ${reason(error)}. Check --redis.`);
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

export async function startServer(store: Store, options: ServerOptions): Promise<Outcome<RunningServer>> {
  const log = pino({ level: options.logLevel }, process.stderr);
  const limits = new RateLimits(options);
  const app = await createHttp(log, limits, options.publicUrl?.startsWith('https:') ?? false);
  const io = createSockets(app.server);
  const found = await findPeers(io, log, options.redis);
  if (!found.ok) return found;
  const peers = found.value;
  const [bots, editions] = [new BotPool(), editionChecker()];
  const tables = new Tables({
    ...SYSTEM,
    store,
    peers,
    log,
    maxMoves: options.maxMoves,
    askBot: (question) => bots.ask(question),
    checkEdition: (file) => editions.run(file),
  });
  const scripts = new Scripts(tables);
  const page = readPage(fileURLToPath(new URL('../web', import.meta.url)));
  const port = (): number => (app.server.address() as AddressInfo).port;

  peers.serve(tables);
  acceptSockets(io, tables, limits, () => ({ build: page?.build ?? '', ...reachOf(options, port()) }));
  await apiRoutes(app, tables, scripts, limits);
  await app.register(iconRoutes);
  await pageRoutes(app, page);

  await tables.start();
  const stopSweeping = keepSweeping(tables.services, options.retention);
  const close = async (): Promise<void> => {
    stopSweeping();
    scripts.stop();
    await drain(app, io);
    await tables.stop();
    await Promise.all([bots.close(), editions.close()]);
    peers.close();
    log.info({}, 'stopped');
  };
  const listening = await listen(app, options);
  if (!listening.ok) {
    log.level = 'silent';
    await close();
    return listening;
  }
  log.info({ port: port() }, 'listening');
  return accept({ port: port(), ...reachOf(options, port()), close });
}
