import { CompiledQuery, type Kysely } from 'kysely';
import { CHAT_KEPT, type Commit } from '../../host/store.js';
import { writePlans } from './agenda.js';
import type { Schema } from './schema.js';

// Nearly every commit is these two statements, and building them afresh costs more than running them.
// Both databases take this SQL as it stands.
const RAISE_REVISION = CompiledQuery.raw(
  'update tables set revision = $1, stage = $2, updated_at = $3, state = $4 where id = $5 and revision = $6',
);
const APPEND_MOVE = CompiledQuery.raw('insert into moves (table_id, number, move, move_key) values ($1, $2, $3, $4)');

/** Changes nothing, but holds the table's row as a commit does. False if there is none. */
export async function lockTable(db: Kysely<Schema>, table: string): Promise<boolean> {
  const lock = db.updateTable('tables').set(({ ref }) => ({ revision: ref('revision') }));
  return (await lock.where('id', '=', table).executeTakeFirst()).numUpdatedRows === 1n;
}

/** Makes the table, if its id and code are free. */
async function insertTable(db: Kysely<Schema>, { table: id, revision, at, state }: Commit): Promise<boolean> {
  const { code, stage, editionId } = state;
  const made = await db
    .insertInto('tables')
    .values({ id, revision, code, stage, edition_id: editionId, updated_at: at, state: JSON.stringify(state) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return made.numInsertedOrUpdatedRows === 1n;
}

/** Raises the revision, if nobody else has. */
async function updateTable(
  db: Kysely<Schema>,
  { table, revision, at, state, edition, successor }: Commit,
): Promise<boolean> {
  const parameters = [revision, state.stage, at, JSON.stringify(state), table, revision - 1];
  if ((await db.executeQuery({ ...RAISE_REVISION, parameters })).numAffectedRows !== 1n) return false;
  if (edition || successor) {
    await db
      .updateTable('tables')
      .set({ code: state.code, edition_id: state.editionId })
      .where('id', '=', table)
      .execute();
  }
  return true;
}

async function appendMoves(db: Kysely<Schema>, { table, state, moves }: Commit): Promise<void> {
  let number = state.moves - moves.length;
  for (const { move, key } of moves) {
    const parameters = [table, number++, JSON.stringify(move), key === null ? null : JSON.stringify(key)];
    await db.executeQuery({ ...APPEND_MOVE, parameters });
  }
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
  if (!(await (commit.revision === 1 ? insertTable : updateTable)(transaction, commit))) return false;
  await appendMoves(transaction, commit);
  if (commit.chat.length > 0) await appendChat(transaction, commit);
  if (commit.plans) await writePlans(transaction, commit.table, commit.plans);
  if (commit.successor && !(await writeCommit(transaction, commit.successor))) {
    throw new Error("A rematch's id was taken.");
  }
  return true;
}
