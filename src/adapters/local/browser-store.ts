import type { Edition } from '../../edition/edition.js';
import type { Commit, Known, Revision, Store } from '../../host/store.js';
import type { PlayerId } from '../../protocol/table.js';
import { MemoryStore } from '../memory/memory-store.js';
import type { Saved, SavedTable, SweepTimes } from '../memory/saved-table.js';
import type { IndexedStore } from './indexed-store.js';

export type StorageTrouble = 'full' | 'forbidden';

function causeOf(error: unknown): unknown {
  return Object(Object(error).cause).name;
}

function troubleOf(error: unknown): StorageTrouble {
  return causeOf(error) === 'QuotaExceededError' ? 'full' : 'forbidden';
}

/** Keeps tables on disk. One that the disk will not take moves to memory, and its game goes on. */
export class BrowserStore implements Store {
  private readonly memory = new MemoryStore();

  constructor(
    private readonly disk: IndexedStore,
    private readonly warn: (trouble: StorageTrouble) => void,
  ) {}

  commit(commit: Commit): Promise<boolean> {
    return this.write(commit.table, commit.revision === 1, (store) => store.commit(commit));
  }

  saveNotes(table: string, player: PlayerId, notes: string, base: string | null): Promise<string | null> {
    return this.write(table, false, (store) => store.saveNotes(table, player, notes, base));
  }

  read(table: string, known: Known): Promise<Revision | 'unchanged' | 'missing'> {
    return this.homeOf(table).read(table, known);
  }

  notes(table: string): Promise<Map<PlayerId, string>> {
    return this.homeOf(table).notes(table);
  }

  edition(id: string): Promise<Edition> {
    return this.memory.edition(id).catch(() => this.disk.edition(id));
  }

  async revisions(tables: readonly string[]): Promise<Map<string, number>> {
    const found = await Promise.all(tables.map((table) => this.homeOf(table).revisions([table])));
    return new Map(found.flatMap((one) => [...one]));
  }

  async findCode(code: string): Promise<string | null> {
    return (await this.memory.findCode(code)) ?? this.disk.findCode(code);
  }

  renewLease(process: string, now: number): Promise<Map<string, number>> {
    return this.disk.renewLease(process, now).catch(() => this.memory.renewLease(process, now));
  }

  endLease(process: string): Promise<void> {
    return this.disk.endLease(process);
  }

  async sweep(before: SweepTimes): Promise<number> {
    return (await this.memory.sweep(before)) + (await this.disk.sweep(before));
  }

  close(): Promise<void> {
    return this.disk.close();
  }

  async table(id: string): Promise<SavedTable | undefined> {
    return this.memory.tables.get(id) ?? this.disk.table(id);
  }

  async all(): Promise<SavedTable[]> {
    const onDisk = await this.disk.all().catch((error) => {
      this.warn(troubleOf(error));
      return [];
    });
    return [...onDisk.filter(({ table }) => !this.memory.tables.has(table)), ...this.memory.tables.values()];
  }

  async restore(saved: Saved): Promise<void> {
    try {
      await this.disk.restore(saved);
      for (const { table } of saved.tables) this.memory.tables.delete(table);
    } catch (error) {
      this.memory.restore(saved);
      this.warn(troubleOf(error));
    }
  }

  async delete(id: string): Promise<void> {
    const wasInMemory = this.memory.tables.delete(id);
    await this.disk
      .deleteWhere(({ table }) => table === id)
      .catch((error) => {
        if (!wasInMemory) throw error;
      });
  }

  private homeOf(table: string): Store {
    return this.memory.tables.has(table) ? this.memory : this.disk;
  }

  private async write<T>(table: string, isNew: boolean, change: (store: Store) => Promise<T>): Promise<T> {
    if (this.memory.tables.has(table)) return change(this.memory);
    try {
      return await change(this.disk);
    } catch (error) {
      if (causeOf(error) === 'ConstraintError') throw error;
      const saved = isNew ? undefined : await this.disk.table(table);
      try {
        // A connection that was dropped has been opened again by now.
        return await change(this.disk);
      } catch {
        const id = saved?.state.editionId;
        if (saved && id) this.memory.restore({ tables: [saved], editions: [[id, await this.edition(id)]] });
        this.warn(troubleOf(error));
        return change(this.memory);
      }
    }
  }
}
