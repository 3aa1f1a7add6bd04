import { accept, type Outcome, orThrow, refuse } from '../../core/refusal.js';
import { summaryOf } from '../../host/clients/summary.js';
import { looksLikeId } from '../../host/seats/tokens.js';
import { NO_SUCH_TABLE } from '../../host/table/live-table.js';
import { Tables } from '../../host/tables.js';
import { deny } from '../../protocol/errors.js';
import { isLocalTable, LOCAL_MARK, type Settings, type Summary, setupOf } from '../../protocol/table.js';
import { playRefusalWords } from '../../protocol/words.js';
import { type GameRecord, recordOf } from '../../record/record.js';
import { MemoryStore } from '../memory/memory-store.js';
import type { Saved, SavedTable } from '../memory/saved-table.js';
import type { BrowserStore } from './browser-store.js';
import { isFromRecord, tableFromRecord } from './from-record.js';
import { libraryWords } from './words.js';

export interface GameSummary extends Summary {
  /** It began from a record, so its result says nothing of the player. */
  readonly practice?: boolean;
}

function tokensOf({ state }: SavedTable): string[] {
  return state.players.flatMap(({ tokenHash }) => tokenHash ?? []);
}

function leadsTo(earlier: SavedTable, later: SavedTable): boolean {
  return earlier.moves.every(({ move }, index) => JSON.stringify(move) === JSON.stringify(later.moves[index]?.move));
}

/** What the page may ask about all of this browser's own games, with none of them open. */
export class Library {
  constructor(
    private readonly tables: Tables,
    private readonly store: BrowserStore,
  ) {}

  /** Every person's seat at a local table is this browser's. */
  async tokens(table: string): Promise<string[]> {
    const saved = await this.store.table(table).catch(() => undefined);
    return saved ? tokensOf(saved) : [];
  }

  /** A summary takes a replay, so those that are `known` and still true are used again. */
  async summaries(known: readonly GameSummary[]): Promise<GameSummary[]> {
    const summaries: GameSummary[] = [];
    for (const saved of await this.store.all()) {
      const { endedAt = saved.at, next } = saved.state;
      const current = known.find(
        (game) => game.table === saved.table && game.updatedAt === endedAt && game.next === next,
      );
      // One game that cannot be replayed must not hide the rest.
      const summary = current ?? (await summarise(this.tables, saved).catch(() => null));
      if (summary) summaries.push(summary);
    }
    return summaries;
  }

  async record(table: string): Promise<Outcome<GameRecord>> {
    const saved = await this.store.table(table);
    if (!saved) return NO_SUCH_TABLE;
    if (saved.state.stage !== 'over') return deny('forbidden', playRefusalWords.recordIsSecret());
    const moves = saved.moves.map(({ move }) => move);
    return accept(recordOf(setupOf(await this.store.edition(saved.state.editionId), saved.state), moves));
  }

  begin(record: GameRecord, settings: Partial<Settings>): Promise<Outcome<string>> {
    return tableFromRecord(this.tables, record, settings);
  }

  delete(table: string): Promise<void> {
    return this.store.delete(table);
  }

  async export(only?: string): Promise<Saved> {
    const tables = (await this.store.all()).filter(({ table }) => table === (only ?? table));
    const ids = [...new Set(tables.map(({ state }) => state.editionId))];
    return { tables, editions: await Promise.all(ids.map(async (id) => [id, await this.store.edition(id)] as const)) };
  }

  /** Adds exported games to those here, all or none, and counts the ones that were news. */
  async import(saved: Saved): Promise<Outcome<number>> {
    const checked = await this.check(saved);
    if (!checked.ok) return checked;
    const here = new Map((await this.store.all()).map((table) => [table.table, table]));
    const tables = saved.tables.flatMap((table) => this.merged(table, here) ?? []);
    await this.store.restore({ tables, editions: checked.value });
    return accept(tables.length);
  }

  /** Null if we have all of it already. A game that was played on in two places becomes two games. */
  private merged(theirs: SavedTable, here: ReadonlyMap<string, SavedTable>): SavedTable | null {
    const ours = here.get(theirs.table);
    if (!ours) return theirs;
    if (leadsTo(theirs, ours)) return null;
    if (leadsTo(ours, theirs)) return { ...theirs, revision: Math.max(ours.revision + 1, theirs.revision) };
    const twin = LOCAL_MARK + this.tables.services.hash(theirs.table + JSON.stringify(theirs.moves));
    return this.merged({ ...theirs, table: twin.slice(0, theirs.table.length) }, here);
  }

  /** Replays every game at a table apart, and gives the editions. */
  private async check({ tables, editions }: Saved): Promise<Outcome<Saved['editions']>> {
    const { services } = this.tables;
    const store = new MemoryStore();
    const trial = new Tables({ ...services, store });
    let number = 0;
    try {
      for (const [id, edition] of editions) {
        if (services.hash(JSON.stringify(edition)) !== id) return refuse('malformed', libraryWords.badEdition());
        const checked = await services.checkEdition(edition);
        if (!checked.ok) return checked;
      }
      for (const table of tables) {
        number += 1;
        store.restore({ tables: [table], editions });
        await summarise(trial, table);
        const isWhole = table.moves.length === table.state.moves && Number.isInteger(table.revision);
        const isOurs = looksLikeId(table.table) && isLocalTable(table.table);
        if (!isWhole || !isOurs || !table.notes.every(([, notes]) => typeof notes === 'string'))
          return refuse('malformed', libraryWords.badGame({ number }));
      }
      return accept(editions);
    } catch {
      return refuse('malformed', number > 0 ? libraryWords.badGame({ number }) : libraryWords.badEdition());
    }
  }
}

async function summarise(tables: Tables, saved: SavedTable): Promise<GameSummary> {
  const summary = summaryOf(orThrow(await tables.current(saved.table)), tokensOf(saved));
  return { ...summary, practice: isFromRecord(saved) };
}
