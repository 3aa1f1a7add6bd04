import type { Kysely } from 'kysely';
import { CHAT_KEPT, type Commit } from '../../table/store.js';
import type { Schema } from './schema.js';

/** Raises the revision if nobody else has, or makes the table if its id and code are free. */
async function claim(db: Kysely<Schema>, { table: id, revision, at, state }: Commit): Promise<boolean> {
  const { code, stage, editionId } = state;
  const row = { revision, code, stage, edition_id: editionId, updated_at: at, state: JSON.stringify(state) };
  if (revision === 1) {
    const insert = db.insertInto('tables').values({ id, ...row });
    const made = await insert.onConflict((conflict) => conflict.doNothing()).executeTakeFirst();
    return made.numInsertedOrUpdatedRows === 1n;
  }
  const update = db.updateTable('tables').set(row).where('id', '=', id);
  return (await update.where('revision', '=', revision - 1).executeTakeFirst()).numUpdatedRows === 1n;
}

async function appendMoves(db: Kysely<Schema>, { table, state, moves }: Commit): Promise<void> {
  const first = state.moves - moves.length;
  const rows = moves.map(({ move, key }, index) => ({
    table_id: table,
    number: first + index,
    move: JSON.stringify(move),
    move_key: key === null ? null : JSON.stringify(key),
  }));
  await db.insertInto('moves').values(rows).execute();
}

async function appendChat(db: Kysely<Schema>, { table, state, chat }: Commit): Promise<void> {
  const rows = chat.map((line) => ({ table_id: table, number: line.index, line: JSON.stringify(line) }));
  await db.insertInto('chat').values(rows).execute();
  const oldest = state.chatLines - CHAT_KEPT;
  if (oldest > 0) await db.deleteFrom('chat').where('table_id', '=', table).where('number', '<', oldest).execute();
}

export async function writeCommit(transaction: Kysely<Schema>, commit: Commit): Promise<boolean> {
  if (commit.edition) {
    await transaction
      .insertInto('editions')
      .values({ id: commit.state.editionId, edition: JSON.stringify(commit.edition) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  if (!(await claim(transaction, commit))) return false;
  if (commit.moves.length > 0) await appendMoves(transaction, commit);
  if (commit.chat.length > 0) await appendChat(transaction, commit);
  if (commit.successor && !(await writeCommit(transaction, commit.successor))) {
    throw new Error("A rematch's id was taken.");
  }
  return true;
}
