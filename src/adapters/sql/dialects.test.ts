import { Kysely, sql } from 'kysely';
import { expect, it } from 'vitest';
import { BUILT_IN } from '../../edition/built-in.js';
import { refusalFor } from '../../host/failures.js';
import { sqlite } from './dialects.js';
import { SqlStore } from './sql-store.js';

it('names a full disk, keeps nothing of the failed write, and goes on once there is room', async () => {
  // One driver for both, since the limit belongs to the connection.
  const dialect = sqlite(':memory:');
  const driver = dialect.createDriver();
  await driver.init();
  driver.init = async () => {};
  dialect.createDriver = () => driver;
  const store = await SqlStore.open(dialect);
  const limitPages = (pages) => sql.raw(`pragma max_page_count = ${pages}`).execute(new Kysely({ dialect }));
  const state = { stage: 'lobby', code: 'BCDFGH', editionId: 'large', moves: 0, chatLines: 0 };
  const edition = { ...BUILT_IN.clou, title: 'x'.repeat(100_000) };
  const commit = { table: 'a', revision: 1, at: 0, state, moves: [], chat: [], edition, successor: null };
  await limitPages(1);
  const refused = await store.commit(commit).catch((error) => refusalFor({ error() {} }, error));
  expect(refused.refusal).toMatchObject({ code: 'unavailable', message: expect.stringContaining('disk is full') });
  await limitPages(1000);
  expect(await store.commit(commit)).toBe(true);
});
