import type { Seat } from '../../../core/game.js';
import { stored } from '../../ui/storage.js';

const MOST_TABLES = 50;

/** Who has been behind the curtain of a shared device, and when. Moments are numbers of moves. */
export interface Looks {
  /** When this device was first shared. Nothing before that is news. */
  readonly since: number;
  readonly latest: readonly (readonly [Seat, number])[];
}

type Kept = Looks & { readonly table: string };

function isKept(data: unknown): data is Kept {
  const { table, since, latest } = Object(data) as Partial<Kept>;
  const isPair = (pair: unknown): boolean => Array.isArray(pair) && pair.length === 2 && pair.every(Number.isInteger);
  return typeof table === 'string' && Number.isInteger(since) && Array.isArray(latest) && latest.every(isPair);
}

const kept = stored<readonly Kept[]>({
  name: 'looks',
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.filter(isKept) : undefined),
});

/** Null unless this device is shared at the table, or was and has yet to be handed to the one who is left. */
export function looksAt(table: string): Looks | null {
  return kept.get().find((looks) => looks.table === table) ?? null;
}

export function keepLooks(table: string, looks: Looks | null): void {
  if (!looks && !looksAt(table)) return;
  const others = kept.get().filter((other) => other.table !== table);
  kept.set(looks ? [{ ...looks, table }, ...others].slice(0, MOST_TABLES) : others);
}
