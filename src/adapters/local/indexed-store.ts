import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Edition } from '../../edition/edition.js';
import { type Commit, type Known, type Revision, StorageFailure, type Store } from '../../host/store.js';
import type { PlayerId } from '../../protocol/table.js';
import { afterCommit, isExpired, newsOf, type Saved, type SavedTable, type SweepTimes } from '../memory/saved-table.js';

/** A closed tab never ends its lease. */
const FORGOTTEN_MS = 3_600_000;

interface Schema extends DBSchema {
  tables: { key: string; value: SavedTable; indexes: { code: string } };
  editions: { key: string; value: Edition };
  leases: { key: string; value: { readonly process: string; readonly at: number } };
}

type Parts = ('tables' | 'editions' | 'leases')[];
type Transaction<Mode extends 'readonly' | 'readwrite'> = IDBPTransaction<Schema, Parts, Mode>;

/** Keeps tables in the browser. Every tab has its own, and IndexedDB runs their transactions one at a time. */
export class IndexedStore implements Store {
  private database: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(private readonly name: string = 'foulplay.tables') {}

  commit(commit: Commit): Promise<boolean> {
    return this.transact('readwrite', ['tables', 'editions'], async (transaction) => {
      const tables = transaction.objectStore('tables');
      const { table, revision, state, successor } = commit;
      const stored = await tables.get(table);
      if (revision !== (stored?.revision ?? 0) + 1) return false;
      if (revision === 1 && state.code !== null && (await tables.index('code').count(state.code)) > 0) return false;
      await tables.put(afterCommit(stored, commit));
      if (successor) await tables.add(afterCommit(undefined, successor));
      for (const part of [commit, successor])
        if (part?.edition) await transaction.objectStore('editions').put(part.edition, part.state.editionId);
      return true;
    });
  }

  async read(table: string, known: Known): Promise<Revision | 'unchanged' | 'missing'> {
    return newsOf(await this.table(table), known);
  }

  async edition(id: string): Promise<Edition> {
    const edition = await this.transact('readonly', ['editions'], (all) => all.objectStore('editions').get(id));
    if (!edition) throw new StorageFailure('No such edition is stored.');
    return edition;
  }

  async revisions(tables: readonly string[]): Promise<Map<string, number>> {
    const found = await Promise.all(tables.map((table) => this.table(table)));
    return new Map(found.flatMap((stored) => (stored ? [[stored.table, stored.revision]] : [])));
  }

  findCode(code: string): Promise<string | null> {
    return this.transact(
      'readonly',
      ['tables'],
      async (transaction) => (await transaction.objectStore('tables').index('code').getKey(code)) ?? null,
    );
  }

  async notes(table: string): Promise<Map<PlayerId, string>> {
    return new Map((await this.table(table))?.notes);
  }

  saveNotes(table: string, player: PlayerId, notes: string, base: string | null): Promise<string | null> {
    return this.transact('readwrite', ['tables'], async (transaction) => {
      const tables = transaction.objectStore('tables');
      const stored = await tables.get(table);
      const notebooks = new Map(stored?.notes);
      const theirs = notebooks.get(player) ?? '';
      if (!stored || theirs === notes) return null;
      if (base !== null && theirs !== base) return theirs;
      await tables.put({ ...stored, notes: [...notebooks.set(player, notes)] });
      return null;
    });
  }

  renewLease(process: string, now: number): Promise<Map<string, number>> {
    return this.transact('readwrite', ['leases'], async (transaction) => {
      const leases = transaction.objectStore('leases');
      await leases.put({ process, at: now });
      const all = await leases.getAll();
      for (const lease of all) if (lease.at < now - FORGOTTEN_MS) await leases.delete(lease.process);
      return new Map(all.map((lease) => [lease.process, lease.at]));
    });
  }

  endLease(process: string): Promise<void> {
    return this.transact('readwrite', ['leases'], (transaction) => transaction.objectStore('leases').delete(process));
  }

  sweep(before: SweepTimes): Promise<number> {
    return this.deleteWhere((stored) => isExpired(stored, before));
  }

  async close(): Promise<void> {
    (await this.database)?.close();
  }

  table(id: string): Promise<SavedTable | undefined> {
    return this.transact('readonly', ['tables'], (transaction) => transaction.objectStore('tables').get(id));
  }

  all(): Promise<SavedTable[]> {
    return this.transact('readonly', ['tables'], (transaction) => transaction.objectStore('tables').getAll());
  }

  /** Puts whole tables in place, all or none. */
  restore({ tables, editions }: Saved): Promise<void> {
    return this.transact('readwrite', ['tables', 'editions'], async (transaction) => {
      for (const table of tables) await transaction.objectStore('tables').put(table);
      for (const [id, edition] of editions) await transaction.objectStore('editions').put(edition, id);
    });
  }

  /** With them go the editions that nobody plays any more. */
  deleteWhere(unwanted: (table: SavedTable) => boolean): Promise<number> {
    return this.transact('readwrite', ['tables', 'editions'], async (transaction) => {
      const [tables, editions] = [transaction.objectStore('tables'), transaction.objectStore('editions')];
      const all = await tables.getAll();
      const played = new Set(all.filter((stored) => !unwanted(stored)).map(({ state }) => state.editionId));
      const deleted = all.filter(unwanted);
      for (const { table } of deleted) await tables.delete(table);
      for (const id of await editions.getAllKeys()) if (!played.has(id)) await editions.delete(id);
      return deleted.length;
    });
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>(this.name, 1, {
      upgrade(database) {
        database.createObjectStore('tables', { keyPath: 'table' }).createIndex('code', 'state.code');
        database.createObjectStore('editions');
        database.createObjectStore('leases', { keyPath: 'process' });
      },
      // A newer release in another tab is waiting to upgrade it.
      blocking: () => void this.close(),
    });
  }

  private async transact<Mode extends 'readonly' | 'readwrite', T>(
    mode: Mode,
    parts: Parts,
    work: (transaction: Transaction<Mode>) => Promise<T>,
  ): Promise<T> {
    let transaction: Transaction<Mode> | undefined;
    try {
      this.database ??= this.open();
      transaction = (await this.database).transaction(parts, mode);
      // A failed request names its cause better than its transaction does.
      transaction.done.catch(() => {});
      const result = await work(transaction);
      await transaction.done;
      return result;
    } catch (cause) {
      // Safari drops the connections of a tab in the background, so the next call opens another.
      if (!transaction) this.database = undefined;
      // A request that fails aborts its transaction; one that throws at once would let the earlier ones stand.
      await Promise.resolve(transaction)
        .then((failed) => failed?.abort())
        .catch(() => {});
      throw new StorageFailure('The browser’s storage failed.', { cause });
    }
  }
}
