import { isLocalTable } from '../../protocol/table.js';
import { stored } from '../ui/storage.js';

const MOST_TABLES = 200;

/** A table at which this browser holds seats. */
export interface MyTable {
  readonly table: string;
  readonly tokens: readonly string[];
  /** Finished or not found. It is kept all the same, since its tokens open any rematch. */
  readonly over?: boolean;
  /** Taken off the home page until it is next opened. */
  readonly dismissed?: boolean;
}

function isMyTable(data: unknown): data is MyTable {
  const { table, tokens } = Object(data) as Partial<MyTable>;
  return typeof table === 'string' && Array.isArray(tokens) && tokens.every((token) => typeof token === 'string');
}

/** Hosted tables, then local ones, each latest first. */
export const myTables = stored<readonly MyTable[]>({
  name: 'tables',
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.filter(isMyTable) : undefined),
});

export function tokensFor(table: string): readonly string[] {
  return myTables.get().find((mine) => mine.table === table)?.tokens ?? [];
}

function setTokens(table: string, tokens: readonly string[]): void {
  const others = myTables.get().filter((mine) => mine.table !== table);
  const all = tokens.length > 0 ? [{ table, tokens }, ...others] : others;
  // Local tables hold their own tokens, so they must never crowd out one that does not.
  const latest = (local: boolean): MyTable[] =>
    all.filter((mine) => isLocalTable(mine.table) === local).slice(0, MOST_TABLES);
  myTables.set([...latest(false), ...latest(true)]);
}

export function keepTokens(table: string, tokens: readonly string[]): void {
  if (tokens.length > 0) setTokens(table, [...new Set([...tokensFor(table), ...tokens])]);
}

export function dropTokens(table: string, tokens: readonly string[]): void {
  const kept = tokensFor(table).filter((token) => !tokens.includes(token));
  if (kept.length < tokensFor(table).length) setTokens(table, kept);
}

function setMark(table: string, mark: 'over' | 'dismissed', on: boolean): void {
  const tables = myTables.get();
  if (!tables.some((mine) => mine.table === table && Boolean(mine[mark]) !== on)) return;
  myTables.set(tables.map((mine) => (mine.table === table ? { ...mine, [mark]: on } : mine)));
}

export function markOver(table: string): void {
  setMark(table, 'over', true);
}

export function markDismissed(table: string, dismissed: boolean): void {
  setMark(table, 'dismissed', dismissed);
}
