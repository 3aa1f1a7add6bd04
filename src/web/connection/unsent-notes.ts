import type { PlayerId } from '../../protocol/table.js';
import { stored } from '../ui/storage.js';

const MOST_UNSENT = 16;

interface UnsentNotes {
  readonly table: string;
  readonly player: PlayerId;
  readonly notes: string;
}

function isUnsentNotes(data: unknown): data is UnsentNotes {
  const { table, player, notes } = Object(data) as Partial<UnsentNotes>;
  return typeof table === 'string' && typeof player === 'number' && typeof notes === 'string';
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

export function holdNotes(entry: UnsentNotes): void {
  unsent.set([entry, ...allBut(entry)].slice(0, MOST_UNSENT));
}

/** Does nothing if they have been changed again since. */
export function releaseNotes(sent: UnsentNotes): void {
  const held = unsentNotes(sent.table).find(({ player }) => player === sent.player);
  if (held?.notes === sent.notes) unsent.set(allBut(sent));
}
