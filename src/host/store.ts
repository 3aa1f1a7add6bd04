import type { Edition } from '../edition/edition.js';
import type { Move } from '../games/registries/types.js';
import type { ChatLine, PlayerId } from '../protocol/table.js';
import type { Agenda, Plans } from './slow/agenda.js';
import type { TableState } from './table/state.js';

/** How many of a table's latest chat lines are kept. */
export const CHAT_KEPT = 100;

export interface StoredMove {
  readonly move: Move;
  /** The client's own id for the move. */
  readonly key: string | null;
}

/** A table at one revision, with the moves and chat lines that lead up to it from an earlier one. */
export interface Revision {
  readonly table: string;
  /** 1 for a new table. */
  readonly revision: number;
  readonly at: number;
  readonly state: TableState;
  readonly moves: readonly StoredMove[];
  readonly chat: readonly ChatLine[];
}

export interface Commit extends Revision {
  /** Given when the table has not had this edition before. */
  readonly edition: Edition | null;
  /** A rematch, which comes into being with this commit or not at all. */
  readonly successor: Commit | null;
  /** A slow table's. Only a store with an agenda keeps them. */
  readonly plans?: Plans;
}

export interface Known {
  readonly revision: number;
  readonly moves: number;
  readonly chatLines: number;
}

/** What every method of a store rejects with when the database fails it. */
export class StorageFailure extends Error {}

/** The only authority on every table. */
export interface Store {
  /** Resolves once it is durable; false, with nothing written, if the revision or the code was taken first. */
  commit(commit: Commit): Promise<boolean>;
  read(table: string, known: Known): Promise<Revision | 'unchanged' | 'missing'>;
  edition(id: string): Promise<Edition>;
  revisions(tables: readonly string[]): Promise<Map<string, number>>;
  findCode(code: string): Promise<string | null>;
  notes(table: string): Promise<Map<PlayerId, string>>;
  /** Null once saved. If the stored notes are no longer `base`, it keeps and gives those instead. */
  saveNotes(table: string, player: PlayerId, notes: string, base: string | null): Promise<string | null>;
  /** Gives the time at which each process last renewed its lease. */
  renewLease(process: string, now: number): Promise<Map<string, number>>;
  endLease(process: string): Promise<void>;
  /** Deletes the tables last touched before these times, unless a clock is running, and gives their number. */
  sweep(before: { readonly finished: number; readonly unfinished: number }): Promise<number>;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}

/** A server's store, which can also keep slow tables' time. */
export interface ServerStore extends Store, Agenda {}
