import type { Edition } from '../../edition/edition.js';
import { CHAT_KEPT, type Commit, type Known, type Revision, type Store } from '../../host/store.js';
import type { PlayerId } from '../../protocol/table.js';

/** A table with all of its moves and notes, and its latest chat lines. Browsers and exported files hold this shape. */
export interface SavedTable extends Revision {
  readonly notes: readonly (readonly [PlayerId, string])[];
}

export interface Saved {
  readonly tables: readonly SavedTable[];
  readonly editions: readonly (readonly [id: string, Edition])[];
}

export type SweepTimes = Parameters<Store['sweep']>[0];

export function afterCommit(saved: SavedTable | undefined, commit: Commit): SavedTable {
  const { table, revision, at, state } = commit;
  const { moves = [], chat = [], notes = [] } = saved ?? {};
  const latest = { moves: [...moves, ...commit.moves], chat: [...chat, ...commit.chat].slice(-CHAT_KEPT) };
  return { table, revision, at, state, ...latest, notes };
}

export function newsOf(saved: SavedTable | undefined, known: Known): Revision | 'unchanged' | 'missing' {
  if (!saved) return 'missing';
  if (saved.revision <= known.revision) return 'unchanged';
  const { table, revision, at, state } = saved;
  const chat = saved.chat.filter(({ index }) => index >= known.chatLines);
  return { table, revision, at, state, moves: saved.moves.slice(known.moves), chat };
}

export function isExpired({ at, state }: SavedTable, before: SweepTimes): boolean {
  return at < (state.stage === 'over' ? before.finished : before.unfinished);
}
