import { setTimeout as wait } from 'node:timers/promises';
import { type Dialect, PostgresDialect, type PostgresPool, type PostgresPoolClient } from 'kysely';
import pg from 'pg';

/** A database that says nothing for this long is taken to be gone. */
const SILENCE_MS = 4000;
const MIGRATION_MS = 3_600_000;
const PROBE_MS = 250;

/**
 * A process that freezes in the middle of a commit must not keep its tables locked. The limits are set in each
 * transaction, since PgBouncer neither takes them on connecting nor keeps a session's.
 */
const BEGIN = 'begin; set local idle_in_transaction_session_timeout = 3000; set local lock_timeout = 3500';

/** The number is that of Kysely's own lock, which earlier versions take. */
const BEGIN_MIGRATION = 'begin; select pg_advisory_xact_lock(3853314791062309107)';

/** SQL_ASCII stores whatever bytes it is given. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

const ignore = (): void => {};

/**
 * After a failover, connections stay open and say nothing. When one does so, all are dropped, and every caller is
 * refused at once until a new one answers.
 */
class Connections implements PostgresPool {
  private readonly pool: pg.Pool;
  private readonly clients = new Set<pg.PoolClient>();
  private outage: Error | null = null;

  constructor(connectionString: string) {
    this.pool = new pg.Pool({ connectionString, connectionTimeoutMillis: SILENCE_MS, keepAlive: true });
    // A lost connection also fails the query that was using it, and is reported there.
    this.pool.on('error', ignore).on('connect', (client) => {
      this.clients.add(client);
      client.on('error', ignore).once('end', () => this.clients.delete(client));
    });
  }

  async connect(): Promise<PostgresPoolClient> {
    if (this.outage) throw this.outage;
    const client = await this.pool.connect().catch((error: Error) => {
      throw /timeout/i.test(error.message) ? this.giveUp() : error;
    });
    let migrating = false;
    const query = async (sql: string, parameters: unknown[]): Promise<Partial<pg.QueryResult>> => {
      // Kysely locks migrations for the session, and PgBouncer would never give that session back to unlock them.
      if (/pg_advisory_(un)?lock/.test(sql)) {
        migrating = true;
        return {};
      }
      const begin = migrating ? BEGIN_MIGRATION : BEGIN;
      return this.ask(client, sql === 'begin' ? begin : sql, parameters, migrating ? MIGRATION_MS : SILENCE_MS);
    };
    // Kysely's other form of `query` is for cursors, which nothing here uses.
    return {
      query: query as unknown as PostgresPoolClient['query'],
      release: (broken?: boolean) => client.release(broken),
    };
  }

  async end(): Promise<void> {
    const ended = this.pool.end();
    this.dropAll();
    await ended;
  }

  private async ask(
    client: pg.PoolClient,
    sql: string,
    values?: unknown[],
    limit = SILENCE_MS,
  ): Promise<pg.QueryResult> {
    const timer = setTimeout(() => this.giveUp(), limit);
    try {
      return await client.query(sql, values);
    } catch (error) {
      throw this.outage ?? error;
    } finally {
      clearTimeout(timer);
    }
  }

  private dropAll(): void {
    for (const client of this.clients) client.connection.stream.destroy();
  }

  private giveUp(): Error {
    this.dropAll();
    if (this.outage) return this.outage;
    this.outage = new Error(`PostgreSQL has not answered for ${SILENCE_MS / 1000} s`);
    void this.awaitReturn();
    return this.outage;
  }

  private async awaitReturn(): Promise<void> {
    while (this.outage) {
      await wait(PROBE_MS, null, { ref: false });
      if (this.pool.ending) return;
      const client = await this.pool.connect().catch(() => null);
      const answer = client && (await this.ask(client, 'select 1').catch(() => null));
      client?.release(!answer);
      if (answer) this.outage = null;
    }
  }
}

async function checkEncoding(pool: PostgresPool): Promise<void> {
  const client = await pool.connect();
  const asked = client.query<{ server_encoding: string }>('show server_encoding', []);
  const encoding = (await asked.finally(() => client.release())).rows[0]?.server_encoding ?? '';
  if (ENCODINGS.includes(encoding)) return;
  const remedy = 'Make one with "createdb --encoding=UTF8 --template=template0"';
  throw new Error(`its encoding is ${encoding}, and people's names need UTF-8. ${remedy}`);
}

export async function postgres(url: string): Promise<Dialect> {
  const pool = new Connections(url);
  try {
    await checkEncoding(pool);
  } catch (error) {
    await pool.end();
    throw error;
  }
  return new PostgresDialect({ pool });
}
