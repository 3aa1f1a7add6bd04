import type { PlayerId } from '../../protocol/table.js';
import { stored } from '../ui/storage.js';

const MOST_UNSENT = 16;

/** Joins two devices' changes to the same notes. Only the notebook knows their form. */
export type MergeNotes = (base: string, mine: string, theirs: string) => string;

interface UnsentNotes {
  readonly table: string;
  readonly player: PlayerId;
  readonly notes: string;
  /** The server's notes, from which these were made. */
  readonly base: string;
}

function isUnsentNotes(data: unknown): data is UnsentNotes {
  const { table, player, notes, base } = Object(data) as Partial<UnsentNotes>;
  return (
    typeof table === 'string' && typeof player === 'number' && typeof notes === 'string' && typeof base === 'string'
  );
}

/** Notes wait here until the server has them, so that a reload or a lost connection loses none. */
const unsent = stored<readonly UnsentNotes[]>({
  name: 'unsent-notes',
  version: 1,
  fallback: [],
  read: (data) => (Array.isArray(data) ? data.filter(isUnsentNotes) : undefined),
});

export function unsentNotes(table: string): readonly UnsentNotes[] {
  return unsent.get().filter((entry) => entry.table === table);
}

function allBut({ table, player }: UnsentNotes): UnsentNotes[] {
  return unsent.get().filter((entry) => entry.table !== table || entry.player !== player);
}

function heldFor({ table, player }: UnsentNotes): UnsentNotes | undefined {
  return unsentNotes(table).find((entry) => entry.player === player);
}

function keep(entry: UnsentNotes): void {
  unsent.set([entry, ...allBut(entry)].slice(0, MOST_UNSENT));
}

/** Notes that were already waiting keep their base, since the server has seen nothing newer. */
export function holdNotes(entry: UnsentNotes): void {
  keep({ ...entry, base: (heldFor(entry) ?? entry).base });
}

/** Whatever was changed since they were sent goes on waiting. */
export function releaseNotes(sent: UnsentNotes): void {
  const held = heldFor(sent);
  if (held?.notes === sent.notes) unsent.set(allBut(sent));
  else if (held) keep({ ...held, base: sent.notes });
}

/** Another device saved `theirs` first. Gives the notes of both, which now wait in their turn. */
export function rebaseNotes(sent: UnsentNotes, theirs: string, merge: MergeNotes): string | undefined {
  const held = heldFor(sent);
  if (!held) return undefined;
  const notes = merge(held.base, held.notes, theirs);
  keep({ ...held, notes, base: theirs });
  return notes;
}
