import Fastify, { type FastifyInstance } from 'fastify';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Outcome } from '../core/refusal.js';
import type { Store } from '../host/store.js';
import type { Tables } from '../host/tables.js';
import { ERROR_STATUS } from '../protocol/errors.js';
import type { Failure } from './routes/api-types.js';
import type { Sockets } from './sockets.js';

/** Figures for Prometheus. It watches from outside, so a server without it pays nothing. No label names a table or a person. */
export class Metrics {
  readonly app = Fastify({ forceCloseConnections: true });
  private readonly registry = new Registry();
  private readonly moves = new Histogram({
    name: 'foulplay_move_duration_seconds',
    help: "From a player's move arriving until it is on disk and answered.",
    labelNames: ['transport'],
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5],
    registers: [this.registry],
  });
  private readonly refusals = new Counter({
    name: 'foulplay_refusals_total',
    help: 'Requests refused, over HTTP and sockets.',
    labelNames: ['code'],
    registers: [this.registry],
  });
  private readonly storageErrors = new Counter({
    name: 'foulplay_storage_errors_total',
    help: 'Reads and writes that the database failed.',
    registers: [this.registry],
  });

  constructor() {
    const { registry } = this;
    collectDefaultMetrics({ register: registry });
    // A series that first appears at 1 would show no increase.
    for (const code of Object.keys(ERROR_STATUS)) this.refusals.inc({ code }, 0);
    for (const transport of ['http', 'socket']) this.moves.zero({ transport });
    this.app.get('/metrics', (_, reply) => {
      reply.type(registry.contentType);
      return registry.metrics();
    });
  }

  watchStore(store: Store): Store {
    const counted = (error: unknown): never => {
      this.storageErrors.inc();
      throw error;
    };
    return new Proxy(store, {
      get:
        (_, method: keyof Store) =>
        (...args: unknown[]) =>
          Reflect.apply(store[method], store, args).catch(counted),
    });
  }

  watch(app: FastifyInstance, io: Sockets, tables: Tables): void {
    this.gauge('foulplay_tables', 'Tables in memory.', () => tables.size);
    this.gauge('foulplay_connections', 'Open sockets.', () => io.engine.clientsCount);
    this.gauge(
      'foulplay_storage_up',
      'Whether the database took the latest write of the lease.',
      () => +tables.healthy,
    );
    this.watchHttp(app);
    this.watchSockets(io);
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }

  private watchHttp(app: FastifyInstance): void {
    app.addHook<Partial<Failure>>('preSerialization', ({ routeOptions: { url } }, reply, payload, done) => {
      if (payload.error) this.refusals.inc({ code: payload.error.code }, url === '/healthz' ? 0 : 1);
      else if (url?.endsWith('/moves')) this.moves.observe({ transport: 'http' }, reply.elapsedTime / 1000);
      done(null, payload);
    });
  }

  private watchSockets(io: Sockets): void {
    io.on('connection', (socket) =>
      socket.use((event, next) => {
        const [, request, reply] = event;
        const stop = request?.type === 'move' ? this.moves.startTimer({ transport: 'socket' }) : null;
        const watched = (outcome: Outcome<unknown>): void => {
          if (outcome.ok) stop?.();
          else this.refusals.inc({ code: outcome.refusal.code });
          reply(outcome);
        };
        if (typeof reply === 'function') event[2] = watched;
        next();
      }),
    );
  }
}
