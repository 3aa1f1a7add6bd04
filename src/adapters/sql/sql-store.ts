import { type Dialect, Kysely } from 'kysely';
import { inGroupsOf } from '../../core/lists.js';
import type { Edition } from '../../edition/edition.js';
import type { Claim, NoticeClaim } from '../../host/slow/agenda.js';
import { type Commit, type Known, type Revision, type ServerStore, StorageFailure } from '../../host/store.js';
import type { TableState } from '../../host/table/state.js';
import type { PlayerId } from '../../protocol/table.js';
import { dueAlarms, dueNotices, keepSecret, keptSecret, moveAlarm, moveNotice } from './agenda.js';
import { GroupCommit } from './group-commit.js';
import { migrate } from './migrations.js';
import type { Schema } from './schema.js';
import { lockTable, writeCommit } from './write-commit.js';
import { writeNotes } from './write-notes.js';

const IDS_PER_QUERY = 500;
const DELETED_AT_ONCE = 50;
const LEASES_KEPT_MS = 3_600_000;

type Mover<Row> = (db: Kysely<Schema>, row: Row, due: number | null) => Promise<boolean>;

async function guarded<T>(work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw new StorageFailure(String(cause), { cause });
  }
}

/** The same tables and queries serve SQLite and PostgreSQL. */
export class SqlStore implements ServerStore {
  private readonly group: GroupCommit;

  private constructor(private readonly db: Kysely<Schema>) {
    this.group = new GroupCommit(db);
  }

  static async open(dialect: Dialect): Promise<SqlStore> {
    const db = new Kysely<Schema>({ dialect });
    try {
      await migrate(db);
    } catch (error) {
      await db.destroy().catch(() => {});
      throw error;
    }
    return new SqlStore(db);
  }

  async close(): Promise<void> {
    await this.group.settled();
    await this.db.destroy();
  }

  commit(commit: Commit): Promise<boolean> {
    return guarded(this.group.write(commit.table, (transaction) => writeCommit(transaction, commit)));
  }

  /** The table's row is read first and says how many moves and lines are its own, so no transaction is needed. */
  async read(table: string, known: Known): Promise<Revision | 'unchanged' | 'missing'> {
    const query = this.db.selectFrom('tables').select(['revision', 'updated_at', 'state']).where('id', '=', table);
    const row = await guarded(query.executeTakeFirst());
    if (!row) return 'missing';
    if (row.revision <= known.revision) return 'unchanged';
    const state: TableState = JSON.parse(row.state);
    const moves = await this.between('moves', table, known.moves, state.moves);
    const chat = await this.between('chat', table, known.chatLines, state.chatLines);
    return {
      table,
      revision: row.revision,
      at: row.updated_at,
      state,
      moves: moves.map(({ move, move_key }) => ({ move: JSON.parse(move), key: move_key && JSON.parse(move_key) })),
      chat: chat.map(({ line }) => JSON.parse(line)),
    };
  }

  async edition(id: string): Promise<Edition> {
    const query = this.db.selectFrom('editions').select('edition').where('id', '=', id);
    return JSON.parse((await guarded(query.executeTakeFirstOrThrow())).edition);
  }

  async revisions(tables: readonly string[]): Promise<Map<string, number>> {
    const revisions = new Map<string, number>();
    for (const ids of inGroupsOf(IDS_PER_QUERY, tables)) {
      const query = this.db.selectFrom('tables').select(['id', 'revision']).where('id', 'in', ids);
      for (const { id, revision } of await guarded(query.execute())) revisions.set(id, revision);
    }
    return revisions;
  }

  async findCode(code: string): Promise<string | null> {
    const query = this.db.selectFrom('tables').select('id').where('code', '=', code);
    return (await guarded(query.executeTakeFirst()))?.id ?? null;
  }

  async notes(table: string): Promise<Map<PlayerId, string>> {
    const query = this.db.selectFrom('notes').select(['player', 'notes']).where('table_id', '=', table);
    return new Map((await guarded(query.execute())).map(({ player, notes }) => [player, JSON.parse(notes)]));
  }

  saveNotes(table: string, player: PlayerId, notes: string, base: string | null): Promise<string | null> {
    return guarded(this.group.write(table, (transaction) => writeNotes(transaction, { table, player, notes, base })));
  }

  async renewLease(process: string, now: number): Promise<Map<string, number>> {
    // It takes the same path as a move, so the server's health, which rests on it, is that of its moves.
    await this.write((transaction) =>
      transaction
        .insertInto('leases')
        .values({ process, renewed_at: now })
        .onConflict((conflict) => conflict.column('process').doUpdateSet({ renewed_at: now }))
        .execute(),
    );
    const leases = await guarded(this.db.selectFrom('leases').selectAll().execute());
    if (leases.some((lease) => lease.renewed_at < now - LEASES_KEPT_MS)) {
      await this.write((transaction) =>
        transaction
          .deleteFrom('leases')
          .where('renewed_at', '<', now - LEASES_KEPT_MS)
          .execute(),
      );
    }
    return new Map(leases.map((lease) => [lease.process, lease.renewed_at]));
  }

  async endLease(process: string): Promise<void> {
    await this.write((transaction) => transaction.deleteFrom('leases').where('process', '=', process).execute());
  }

  async sweep(before: { readonly finished: number; readonly unfinished: number }): Promise<number> {
    const deleted =
      (await this.deleteTables('=', before.finished)) + (await this.deleteTables('!=', before.unfinished));
    const played = this.db.selectFrom('tables').select('edition_id');
    // Apart from any group, since it fails if another process takes up one of these editions meanwhile.
    await guarded(
      this.db
        .transaction()
        .execute((transaction) => transaction.deleteFrom('editions').where('id', 'not in', played).execute()),
    );
    return deleted;
  }

  async claimAlarms(now: number, until: number, most: number): Promise<Claim[]> {
    return this.claim(await guarded(dueAlarms(this.db, now, most)), until, moveAlarm);
  }

  async settleAlarm(claim: Claim, due: number | null): Promise<void> {
    await this.move(claim, due, moveAlarm);
  }

  async claimNotices(now: number, until: number, most: number): Promise<NoticeClaim[]> {
    return this.claim(await guarded(dueNotices(this.db, now, most)), until, moveNotice);
  }

  async settleNotice(claim: NoticeClaim, due: number | null): Promise<void> {
    await this.move(claim, due, moveNotice);
  }

  /** Reading first lets a server start while another process holds the lock. */
  async secret(name: string, offered: string): Promise<string> {
    const kept = await guarded(keptSecret(this.db, name));
    return kept?.value ?? this.write((transaction) => keepSecret(transaction, name, offered));
  }

  /** A due row belongs to whichever process first puts it off. */
  private async claim<Row extends Claim>(rows: Row[], until: number, mover: Mover<Row>): Promise<Row[]> {
    const won = await Promise.all(rows.map((row) => this.move(row, until, mover)));
    return rows.filter((_, index) => won[index]).map((row) => ({ ...row, until }));
  }

  /** The table's row is locked first, as in a commit, so that the two cannot deadlock. */
  private move<Row extends Claim>(row: Row, due: number | null, mover: Mover<Row>): Promise<boolean> {
    return guarded(this.group.write(row.table, async (db) => (await lockTable(db, row.table)) && mover(db, row, due)));
  }

  /** A write that belongs to no one table. */
  private write<T>(work: (transaction: Kysely<Schema>) => Promise<T>): Promise<T> {
    return guarded(this.group.write('', work));
  }

  /** A few at a time, so that moves get their turn in between. */
  private async deleteTables(stage: '=' | '!=', before: number): Promise<number> {
    const old = this.db
      .selectFrom('tables')
      .select('id')
      .where('stage', stage, 'over')
      .where('updated_at', '<', before)
      .where('id', 'not in', this.db.selectFrom('alarms').select('table_id'));
    const ids = (await guarded(old.execute())).map(({ id }) => id);
    let deleted = 0;
    for (const some of inGroupsOf(DELETED_AT_ONCE, ids)) {
      const deleting = this.write((transaction) =>
        transaction.deleteFrom('tables').where('id', 'in', some).where('updated_at', '<', before).executeTakeFirst(),
      );
      deleted += Number((await deleting).numDeletedRows);
    }
    return deleted;
  }

  private between(part: 'moves', table: string, from: number, to: number): Promise<Schema['moves'][]>;
  private between(part: 'chat', table: string, from: number, to: number): Promise<Schema['chat'][]>;
  private async between(part: 'moves' | 'chat', table: string, from: number, to: number): Promise<unknown[]> {
    if (from >= to) return [];
    const rows = this.db.selectFrom(part).selectAll().where('table_id', '=', table);
    return guarded(rows.where('number', '>=', from).where('number', '<', to).orderBy('number').execute());
  }
}
