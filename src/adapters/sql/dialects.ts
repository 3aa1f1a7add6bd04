import { type Dialect, PostgresDialect, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';

const STATEMENTS_KEPT = 200;

/** Preparing a statement costs more than running it. */
function keepingStatements(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    const prepared = database.prepare(sql);
    const statement: SqliteStatement = {
      reader: prepared.reader,
      all: (parameters) => prepared.all(parameters),
      run: (parameters) => prepared.run(parameters),
      iterate: (parameters) => prepared.iterate(parameters),
    };
    if (statements.size >= STATEMENTS_KEPT) statements.clear();
    statements.set(sql, statement);
    return statement;
  };
  const close = (): void => {
    // Prepared statements keep the file open until they are collected, so closing alone would leave moves in the log.
    database.exec('pragma wal_checkpoint(truncate)');
    database.close();
  };
  return { close, prepare: (sql) => statements.get(sql) ?? prepare(sql) };
}

export function sqlite(file: string): Dialect {
  const open = async (): Promise<SqliteDatabase> => {
    const database = new Database(file);
    database.exec(`
      pragma busy_timeout = 2000;
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma foreign_keys = on;
    `);
    return keepingStatements(database);
  };
  return new SqliteDialect({ database: open });
}

export async function postgres(url: string): Promise<Dialect> {
  const { default: pg } = await import('pg');
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: 5000,
    statement_timeout: 10_000,
    query_timeout: 15_000,
    keepAlive: true,
    // A process that freezes in the middle of a commit must not keep its tables locked.
    idle_in_transaction_session_timeout: 3000,
  });
  // A lost connection also fails the query that was using it, and is reported there.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
