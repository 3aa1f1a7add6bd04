import { afterAll, beforeAll } from 'vitest';
import { postgres as postgresDialect } from '../../src/adapters/sql/postgres.js';
import { SqlStore } from '../../src/adapters/sql/sql-store.js';
import { storeContract } from '../contract/store-contract.js';
import { startPostgres } from './services.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;

beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

storeContract('PostgreSQL', async () => SqlStore.open(await postgresDialect(postgres.url)));
