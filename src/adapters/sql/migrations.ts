import { setTimeout as wait } from 'node:timers/promises';
import { type CreateTableBuilder, type Kysely, type Migration, Migrator } from 'kysely';
import type { Schema } from './schema.js';

type Step = (db: Kysely<Schema>) => Promise<void>;

function partOfTable(db: Kysely<Schema>, name: string, key: string): CreateTableBuilder<string, string> {
  return db.schema
    .createTable(name)
    .ifNotExists()
    .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id').onDelete('cascade'))
    .addColumn(key, 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint(`${name}_key`, ['table_id', key]);
}

async function createTables(db: Kysely<Schema>): Promise<void> {
  await db.schema
    .createTable('editions')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('edition', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('tables')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('revision', 'integer', (column) => column.notNull())
    .addColumn('code', 'text', (column) => column.unique())
    .addColumn('edition_id', 'text', (column) => column.notNull().references('editions.id'))
    .addColumn('stage', 'text', (column) => column.notNull())
    .addColumn('updated_at', 'double precision', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('tables_by_edition').ifNotExists().on('tables').column('edition_id').execute();
  await partOfTable(db, 'moves', 'number')
    .addColumn('move', 'text', (column) => column.notNull())
    .addColumn('move_key', 'text')
    .execute();
  await partOfTable(db, 'chat', 'number')
    .addColumn('line', 'text', (column) => column.notNull())
    .execute();
  await partOfTable(db, 'notes', 'player')
    .addColumn('notes', 'text', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('leases')
    .ifNotExists()
    .addColumn('process', 'text', (column) => column.primaryKey())
    .addColumn('renewed_at', 'double precision', (column) => column.notNull())
    .execute();
}

async function createAgenda(db: Kysely<Schema>): Promise<void> {
  const dueRows = (name: string): CreateTableBuilder<string, string> =>
    db.schema
      .createTable(name)
      .ifNotExists()
      .addColumn('table_id', 'text', (column) => column.notNull().references('tables.id').onDelete('cascade'))
      .addColumn('due_at', 'double precision', (column) => column.notNull());
  await dueRows('alarms').addPrimaryKeyConstraint('alarms_key', ['table_id']).execute();
  await dueRows('outbox')
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('tries', 'integer', (column) => column.notNull().defaultTo(0))
    .addColumn('notice', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('outbox_key', ['table_id', 'name'])
    .execute();
  for (const name of ['alarms', 'outbox']) {
    await db.schema.createIndex(`${name}_by_time`).ifNotExists().on(name).column('due_at').execute();
  }
  await db.schema
    .createTable('secrets')
    .ifNotExists()
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
}

/**
 * A released step is never changed: add the next number. Each must bear being run twice, because SQLite records it
 * only after its transaction, and a crash may come between the two.
 */
const STEPS: Readonly<Record<string, Step>> = { '001-tables': createTables, '002-agenda': createAgenda };

function atomically(step: Step): Migration {
  return { up: (db) => (db.isTransaction ? step(db) : db.transaction().execute(step)) };
}

/** What a process meets when another is making the same database, or holds its lock. */
const CONTENTION = /database is locked|UNIQUE constraint|already exists|duplicate key/;
const CONTENTION_MS = 15_000;

export async function migrate(db: Kysely<Schema>): Promise<void> {
  const migrations = Object.fromEntries(Object.entries(STEPS).map(([name, step]) => [name, atomically(step)]));
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  const deadline = Date.now() + CONTENTION_MS;
  let { error } = await migrator.migrateToLatest();
  while (CONTENTION.test(String(error)) && Date.now() < deadline) {
    await wait(50 + 100 * Math.random());
    ({ error } = await migrator.migrateToLatest());
  }
  if (error instanceof Error && error.message.startsWith('corrupted migrations')) {
    throw new Error('it was written by a newer version of Foul Play');
  }
  if (error) throw error;
}
