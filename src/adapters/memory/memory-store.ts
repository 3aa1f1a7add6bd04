import type { Edition } from '../../edition/edition.js';
import { CHAT_KEPT, type Commit, type Known, type Revision, StorageFailure, type Store } from '../../host/store.js';
import type { PlayerId } from '../../protocol/table.js';

/** Keeps tables for as long as the program runs. */
export class MemoryStore implements Store {
  /** Each with all of its moves, and its latest chat lines. */
  private readonly tables = new Map<string, Revision>();
  private readonly editions = new Map<string, Edition>();
  private readonly notebooks = new Map<string, Map<PlayerId, string>>();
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
    const stored = this.tables.get(table);
    if (!stored) return 'missing';
    if (stored.revision <= known.revision) return 'unchanged';
    const chat = stored.chat.filter(({ index }) => index >= known.chatLines);
    return { ...stored, moves: stored.moves.slice(known.moves), chat };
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
    return new Map(this.notebooks.get(table));
  }

  async saveNotes(table: string, player: PlayerId, notes: string, base: string | null): Promise<string | null> {
    const notebooks = this.notebooks.get(table);
    const stored = notebooks?.get(player) ?? '';
    if (!notebooks || stored === notes) return null;
    if (base !== null && stored !== base) return stored;
    notebooks.set(player, notes);
    return null;
  }

  async renewLease(process: string, now: number): Promise<Map<string, number>> {
    return new Map(this.leases.set(process, now));
  }

  async endLease(process: string): Promise<void> {
    this.leases.delete(process);
  }

  async sweep(before: { readonly finished: number; readonly unfinished: number }): Promise<number> {
    const { size } = this.tables;
    const played = new Set<string>();
    for (const { table, at, state } of this.tables.values()) {
      if (at >= (state.stage === 'over' ? before.finished : before.unfinished)) played.add(state.editionId);
      else for (const part of [this.tables, this.notebooks]) part.delete(table);
    }
    for (const id of this.editions.keys()) if (!played.has(id)) this.editions.delete(id);
    return size - this.tables.size;
  }

  async close(): Promise<void> {}

  private holderOf(code: string): string | undefined {
    return [...this.tables.values()].find(({ state }) => state.code === code)?.table;
  }

  private write({ edition, successor, ...latest }: Commit): void {
    const { moves = [], chat = [] } = this.tables.get(latest.table) ?? {};
    const kept = { moves: [...moves, ...latest.moves], chat: [...chat, ...latest.chat].slice(-CHAT_KEPT) };
    this.tables.set(latest.table, { ...latest, ...kept });
    if (latest.revision === 1) this.notebooks.set(latest.table, new Map());
    if (edition) this.editions.set(latest.state.editionId, edition);
    if (successor) this.write(successor);
  }
}
