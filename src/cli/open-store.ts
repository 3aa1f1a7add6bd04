import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { accept, type Outcome, refuse } from '../core/refusal.js';
import { openSqlite } from '../server/storage/sqlite-thread.js';
import type { Store } from '../table/store.js';
import { fileProblem } from './files.js';

export interface StoreFlags {
  readonly data: string;
  readonly database?: string;
}

async function openPostgres(url: string): Promise<Store> {
  const { SqlStore } = await import('../server/storage/sql-store.js');
  const { postgres } = await import('../server/storage/dialects.js');
  return SqlStore.open(await postgres(url));
}

export async function openStore({ data, database }: StoreFlags): Promise<Outcome<Store>> {
  try {
    if (database) return accept(await openPostgres(database));
    const file = join(data, 'foulplay.db');
    // It holds everyone's cards. Opening it here also gives a clearer reason than SQLite's.
    mkdirSync(data, { recursive: true, mode: 0o700 });
    writeFileSync(file, '', { flag: 'a', mode: 0o600 });
    return accept(await openSqlite(file));
  } catch (error) {
    const problem = fileProblem(error instanceof AggregateError ? error.errors[0] : error);
    if (database) return refuse('unavailable', `The database cannot be used: ${problem}. Check --database.`);
    return refuse('unavailable', `Games cannot be saved in ${resolve(data)}: ${problem}. Choose a folder with --data.`);
  }
}
