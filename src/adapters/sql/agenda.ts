import type { Kysely } from 'kysely';
import type { Claim, NoticeClaim, Plans } from '../../host/slow/agenda.js';
import type { Schema } from './schema.js';

type Db = Kysely<Schema>;

export async function writePlans(db: Db, table_id: string, { alarm, withdrawn, notices }: Plans): Promise<void> {
  if (alarm === null) await db.deleteFrom('alarms').where('table_id', '=', table_id).execute();
  else {
    await db
      .insertInto('alarms')
      .values({ table_id, due_at: alarm })
      .onConflict((conflict) => conflict.column('table_id').doUpdateSet({ due_at: alarm }))
      .execute();
  }
  const names = [...withdrawn, ...notices.map(({ name }) => name)];
  if (names.length === 0) return;
  await db.deleteFrom('outbox').where('table_id', '=', table_id).where('name', 'in', names).execute();
  const rows = notices.map((each) => ({ table_id, name: each.name, due_at: each.due, notice: JSON.stringify(each) }));
  if (rows.length > 0) await db.insertInto('outbox').values(rows).execute();
}

/** Moves an alarm, or with null deletes it, if it is still set for `until`. */
export async function moveAlarm(db: Db, { table, until }: Claim, due: number | null): Promise<boolean> {
  const row = { table_id: table, due_at: until };
  if (due === null) {
    await db
      .deleteFrom('alarms')
      .where((where) => where.and(row))
      .execute();
    return true;
  }
  const moving = db
    .updateTable('alarms')
    .set({ due_at: due })
    .where((where) => where.and(row));
  return (await moving.executeTakeFirst()).numUpdatedRows === 1n;
}

/** Likewise. */
export async function moveNotice(db: Db, claim: NoticeClaim, due: number | null): Promise<boolean> {
  const row = { table_id: claim.table, name: claim.notice.name, due_at: claim.until };
  if (due === null) {
    await db
      .deleteFrom('outbox')
      .where((where) => where.and(row))
      .execute();
    return true;
  }
  const moving = db
    .updateTable('outbox')
    .set({ due_at: due, tries: claim.tries })
    .where((where) => where.and(row));
  return (await moving.executeTakeFirst()).numUpdatedRows === 1n;
}

export async function dueAlarms(db: Db, now: number, most: number): Promise<Claim[]> {
  const due = db.selectFrom('alarms').select(['table_id as table', 'due_at as until']).where('due_at', '<=', now);
  return due.orderBy('due_at').limit(most).execute();
}

export async function dueNotices(db: Db, now: number, most: number): Promise<NoticeClaim[]> {
  const rows = await db
    .selectFrom('outbox')
    .selectAll()
    .where('due_at', '<=', now)
    .orderBy('due_at')
    .limit(most)
    .execute();
  return rows.map((row) => ({
    table: row.table_id,
    until: row.due_at,
    notice: JSON.parse(row.notice),
    tries: row.tries + 1,
  }));
}

export function keptSecret(db: Db, name: string): Promise<{ value: string } | undefined> {
  return db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst();
}

export async function keepSecret(db: Db, name: string, value: string): Promise<string> {
  await db
    .insertInto('secrets')
    .values({ name, value })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirstOrThrow()).value;
}
