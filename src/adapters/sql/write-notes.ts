import type { Kysely } from 'kysely';
import type { PlayerId } from '../../protocol/table.js';
import type { Schema } from './schema.js';
import { lockTable } from './write-commit.js';

interface NewNotes {
  readonly table: string;
  readonly player: PlayerId;
  readonly notes: string;
  readonly base: string | null;
}

export async function writeNotes(
  transaction: Kysely<Schema>,
  { table, player, notes, base }: NewNotes,
): Promise<string | null> {
  // Two devices must take turns. Notes for a deleted table would fail the whole group.
  if (!(await lockTable(transaction, table))) return null;
  const own = transaction
    .selectFrom('notes')
    .select('notes')
    .where('table_id', '=', table)
    .where('player', '=', player);
  const stored: string = JSON.parse((await own.executeTakeFirst())?.notes ?? '""');
  if (stored === notes) return null;
  if (base !== null && stored !== base) return stored;
  const json = JSON.stringify(notes);
  await transaction
    .insertInto('notes')
    .values({ table_id: table, player, notes: json })
    .onConflict((conflict) => conflict.columns(['table_id', 'player']).doUpdateSet({ notes: json }))
    .execute();
  return null;
}
