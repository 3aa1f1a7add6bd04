import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Kysely, sql } from 'kysely';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { sqlite } from '../../src/adapters/sql/dialects.js';
import { postgres as postgresDialect } from '../../src/adapters/sql/postgres.js';
import { SqlStore } from '../../src/adapters/sql/sql-store.js';
import { root } from '../support/cli.js';
import { call } from '../support/clients.js';
import { eventually, serverForTest, TWO_SEATS } from '../support/hosting.js';
import { startPostgres } from './services.js';

const postgres = await startPostgres();
afterAll(() => postgres.remove());

const RELEASED = ['editions', 'tables', 'moves', 'chat', 'notes'];

function connect(dialect) {
  const db = new Kysely<never>({ dialect });
  onTestFinished(() => db.destroy());
  return db;
}

const contents = (db) =>
  Promise.all(RELEASED.map(async (name) => new Set(await db.selectFrom(name).selectAll().execute())));

function releasedFile(name: string) {
  const folder = mkdtempSync(join(tmpdir(), 'foulplay-released-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(join(root, 'test/fixtures', name, 'foulplay.db'), join(folder, 'foulplay.db'));
  return join(folder, 'foulplay.db');
}

/** The release ran the same statements on both databases, so its SQLite file has its schema as well as its rows. */
async function releasedPostgres(name: string) {
  const database = name.replace('-', '_');
  await sql.raw(`create database ${database}`).execute(connect(await postgresDialect(postgres.url)));
  const url = postgres.url.replace(/postgres$/, database);
  const [from, to] = [connect(sqlite(releasedFile(name))), connect(await postgresDialect(url))];
  const schema = await sql`select type, name, sql from sqlite_master where sql is not null order by rowid`.execute(
    from,
  );
  for (const part of schema.rows) {
    await sql.raw(part.sql).execute(to);
    const rows = part.type === 'table' ? await from.selectFrom(part.name).selectAll().execute() : [];
    if (rows.length > 0) await to.insertInto(part.name).values(rows).execute();
  }
  return url;
}

describe.each(['database-1', 'database-2'])('the released %s', (name) => {
  it.each(['SQLite', 'PostgreSQL'])('migrates whole on %s, and then keeps alarms and notices', async (kind) => {
    const place = kind === 'SQLite' ? releasedFile(name) : await releasedPostgres(name);
    const dialect = async () => (kind === 'SQLite' ? sqlite(place) : postgresDialect(place));
    const db = connect(await dialect());
    const before = await contents(db);
    expect(before.map(({ size }) => size)).not.toContain(0);
    const stores = [await SqlStore.open(await dialect()), await SqlStore.open(await dialect())];
    for (const store of stores) onTestFinished(() => store.close());
    expect(await contents(db)).toEqual(before);

    const [[{ id }], [store]] = [before[1], stores];
    const last = await store.read(id, { revision: 0, moves: 0, chatLines: 0 });
    const plans = { alarm: 10, withdrawn: [], notices: [{ name: 'call', due: 10 }] };
    const commit = { ...last, revision: last.revision + 1, moves: [], chat: [], edition: null, successor: null, plans };
    expect(await store.commit(commit)).toBe(true);
    expect(await store.commit({ ...commit, plans: { ...plans, alarm: null } })).toBe(false);
    expect(await store.claimAlarms(9, 20, 5)).toEqual([]);
    // Two SQLite connections on one thread would wait for each other.
    const rivals = kind === 'SQLite' ? [store, store] : stores;
    for (const claim of ['claimAlarms', 'claimNotices']) {
      expect((await Promise.all(rivals.map((each) => each[claim](10, 20, 5)))).flat()).toHaveLength(1);
    }
    expect(new Set(await Promise.all(rivals.map((each, index) => each.secret('key', `${index}`)))).size).toBe(1);
  });
});

it("a slow table's clock fires once among three processes that were all killed meanwhile", async () => {
  const servers = await Promise.all([1, 2, 3].map(() => serverForTest('--database', postgres.url)));
  const body = { ...TWO_SEATS, slow: true, turnClock: 5, pace: 0 };
  const { id } = (await call(`${servers[0].url}/api/tables`, { body })).body;
  await Promise.all(servers.map((server) => server.restart()));
  const db = connect(await postgresDialect(postgres.url));
  const lines = () => db.selectFrom('chat').select('line').where('table_id', '=', id).orderBy('number').execute();
  await eventually(async () => (await lines()).length, 60_000).toBeGreaterThan(2);
  const [first, second, third] = (await lines()).map(({ line }) => JSON.parse(line));
  for (const { text } of [first, second, third]) expect(text).toContain('ran out of time');
  expect(Math.min(second.at - first.at, third.at - second.at)).toBeGreaterThanOrEqual(5000);
});
