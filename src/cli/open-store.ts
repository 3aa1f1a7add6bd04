import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openSqlite } from '../adapters/sql/sqlite-thread.js';
import { accept, type Outcome, type Refused, refuse } from '../core/refusal.js';
import type { ServerStore } from '../host/store.js';
import { fileProblem } from './files.js';

export const DATABASE_FILE = 'foulplay.db';

export interface StoreFlags {
  readonly data: string;
  readonly database?: string;
}

async function openPostgres(url: string): Promise<ServerStore> {
  const { SqlStore } = await import('../adapters/sql/sql-store.js');
  const { postgres } = await import('../adapters/sql/postgres.js');
  return SqlStore.open(await postgres(url));
}

/** Null unless the error is that of a system for which SQLite's driver has no build. */
export function missingDriver(error: unknown): Refused | null {
  if (!(error instanceof Error && /@libsql\/|libsql.*\.node|^Neon: unsupported/.test(error.message))) return null;
  const system = `${process.platform} on ${process.arch}`;
  return refuse(
    'unavailable',
    `SQLite's driver, libsql, cannot be loaded for ${system}. Install Foul Play again, use an x64 build of Node, or keep games in PostgreSQL with --database.`,
  );
}

export async function openStore({ data, database }: StoreFlags): Promise<Outcome<ServerStore>> {
  try {
    if (database) return accept(await openPostgres(database));
    const file = join(data, DATABASE_FILE);
    // It holds everyone's cards. Opening it here also gives a clearer reason than SQLite's.
    mkdirSync(data, { recursive: true, mode: 0o700 });
    writeFileSync(file, '', { flag: 'a', mode: 0o600 });
    return accept(await openSqlite(file));
  } catch (error) {
    const problem = fileProblem(error instanceof AggregateError ? error.errors[0] : error);
    if (database) return refuse('unavailable', `The database cannot be used: ${problem}. Check --database.`);
    return (
      missingDriver(error) ??
      refuse('unavailable', `Games cannot be saved in ${resolve(data)}: ${problem}. Choose a folder with --data.`)
    );
  }
}
