import { type Dialect, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Database from 'libsql';

const STATEMENTS_KEPT = 200;

/** How long a write waits for another process's lock. */
const PATIENCE_MS = 2000;

/** The same once one has waited in vain, so that those queued behind it are refused promptly. */
const IMPATIENCE_MS = 20;

/** Busy tables write the same pages again and again, so a longer log is copied back in fewer writes. */
const PAGES_LOGGED = 4000;

const NO_CHANGES = { changes: 0, lastInsertRowid: 0 };

function connect(file: string): Database.Database {
  const database = new Database(file);
  try {
    // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere `fullfsync` changes nothing.
    database.exec(`
      pragma busy_timeout = ${PATIENCE_MS};
      pragma journal_mode = wal;
      pragma synchronous = full;
      pragma fullfsync = on;
      pragma checkpoint_fullfsync = on;
      pragma wal_autocheckpoint = ${PAGES_LOGGED};
      pragma foreign_keys = on;
    `);
  } catch (error) {
    database.close();
    throw error;
  }
  return database;
}

function isBusy(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}

/**
 * The driver cannot reset a prepared statement that met a lock, and nothing commits while one is unfinished.
 * So a transaction takes its lock before it runs any, and a connection on which one did meet a lock is replaced.
 */
class Connection implements SqliteDatabase {
  /** Preparing a statement costs more than running it. */
  private readonly statements = new Map<string, SqliteStatement>();
  private database: Database.Database | null;
  private lockedOut = false;

  constructor(private readonly file: string) {
    this.database = connect(file);
  }

  prepare(sql: string): SqliteStatement {
    const known = this.statements.get(sql);
    if (known) return known;
    const statement = this.statementFor(sql);
    if (this.statements.size >= STATEMENTS_KEPT) this.statements.clear();
    this.statements.set(sql, statement);
    return statement;
  }

  close(): void {
    try {
      // Prepared statements keep the file open until they are collected, so closing alone would leave moves in the log.
      this.database?.exec(`pragma busy_timeout = ${IMPATIENCE_MS}; pragma wal_checkpoint(truncate)`);
    } catch {
      // They are as safe in the log, which the next start reads.
    }
    this.database?.close();
  }

  private statementFor(sql: string): SqliteStatement {
    this.database ??= connect(this.file);
    const { database } = this;
    const command = (work: () => unknown): SqliteStatement => ({
      reader: false,
      all: () => [],
      iterate: () => [].values(),
      run() {
        work();
        return NO_CHANGES;
      },
    });
    if (sql === 'begin') return command(() => this.begin(database));
    if (sql === 'commit') return command(() => database.exec(sql));
    // A full disk ends the transaction by itself, and an error from here would hide that cause.
    if (sql === 'rollback') return command(() => database.inTransaction && database.exec(sql));
    const prepared = database.prepare(sql);
    return {
      reader: prepared.reader,
      all: (parameters) => this.watched(() => prepared.all(parameters)),
      run: (parameters) => this.watched(() => prepared.run(parameters)),
      iterate: (parameters) => prepared.iterate(parameters),
    };
  }

  private begin(database: Database.Database): void {
    const expectLock = (locked: boolean): void => {
      if (locked !== this.lockedOut) database.exec(`pragma busy_timeout = ${locked ? IMPATIENCE_MS : PATIENCE_MS}`);
      this.lockedOut = locked;
    };
    try {
      database.exec('begin immediate');
      expectLock(false);
    } catch (error) {
      expectLock(isBusy(error));
      throw error;
    }
  }

  private watched<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (isBusy(error) && !this.database?.inTransaction) {
        this.statements.clear();
        this.database?.close();
        this.database = null;
        this.lockedOut = false;
      }
      throw error;
    }
  }
}

export function sqlite(file: string): Dialect {
  return new SqliteDialect({ database: async () => new Connection(file) });
}

/** Copies one moment of a database into an empty file. Writers neither wait for it nor make it start again. */
export function copyDatabase(file: string, copy: string): void {
  const database = new Database(file);
  try {
    database.exec(`pragma busy_timeout = ${5 * PATIENCE_MS}`);
    database.prepare('vacuum into ?').run([copy]);
  } finally {
    database.close();
  }
}
