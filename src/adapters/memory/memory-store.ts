import type { Edition } from '../../edition/edition.js';
import { type Commit, type Known, type Revision, StorageFailure, type Store } from '../../host/store.js';
import type { PlayerId } from '../../protocol/table.js';
import { afterCommit, isExpired, newsOf, type Saved, type SavedTable, type SweepTimes } from './saved-table.js';

/** Keeps tables for as long as the program runs. */
export class MemoryStore implements Store {
  readonly tables = new Map<string, SavedTable>();
  private readonly editions = new Map<string, Edition>();
  private readonly leases = new Map<string, number>();

  async commit(commit: Commit): Promise<boolean> {
    const { table, revision, state, successor } = commit;
    if (revision !== (this.tables.get(table)?.revision ?? 0) + 1) return false;
    if (revision === 1 && state.code !== null && this.holderOf(state.code)) return false;
    if (successor && this.tables.has(successor.table)) throw new StorageFailure("A rematch's id was taken.");
    this.write(commit);
    return true;
  }

  async read(table: string, known: Known): Promise<Revision | 'unchanged' | 'missing'> {
    return newsOf(this.tables.get(table), known);
  }

  async edition(id: string): Promise<Edition> {
    const edition = this.editions.get(id);
    if (!edition) throw new StorageFailure('No such edition is stored.');
    return edition;
  }

  async revisions(tables: readonly string[]): Promise<Map<string, number>> {
    return new Map(tables.flatMap((id) => this.tables.get(id) ?? []).map(({ table, revision }) => [table, revision]));
  }

  async findCode(code: string): Promise<string | null> {
    return this.holderOf(code) ?? null;
  }

  async notes(table: string): Promise<Map<PlayerId, string>> {
    return new Map(this.tables.get(table)?.notes);
  }

  async saveNotes(table: string, player: PlayerId, notes: string, base: string | null): Promise<string | null> {
    const saved = this.tables.get(table);
    const notebooks = new Map(saved?.notes);
    const stored = notebooks.get(player) ?? '';
    if (!saved || stored === notes) return null;
    if (base !== null && stored !== base) return stored;
    this.tables.set(table, { ...saved, notes: [...notebooks.set(player, notes)] });
    return null;
  }

  async renewLease(process: string, now: number): Promise<Map<string, number>> {
    return new Map(this.leases.set(process, now));
  }

  async endLease(process: string): Promise<void> {
    this.leases.delete(process);
  }

  async sweep(before: SweepTimes): Promise<number> {
    const { size } = this.tables;
    const played = new Set<string>();
    for (const saved of this.tables.values()) {
      if (isExpired(saved, before)) this.tables.delete(saved.table);
      else played.add(saved.state.editionId);
    }
    for (const id of this.editions.keys()) if (!played.has(id)) this.editions.delete(id);
    return size - this.tables.size;
  }

  async close(): Promise<void> {}

  /** Puts whole tables in place. */
  restore({ tables, editions }: Saved): void {
    for (const saved of tables) this.tables.set(saved.table, saved);
    for (const [id, edition] of editions) this.editions.set(id, edition);
  }

  private holderOf(code: string): string | undefined {
    return [...this.tables.values()].find(({ state }) => state.code === code)?.table;
  }

  private write(commit: Commit): void {
    const { table, state, edition, successor } = commit;
    this.tables.set(table, afterCommit(this.tables.get(table), commit));
    if (edition) this.editions.set(state.editionId, edition);
    if (successor) this.write(successor);
  }
}
