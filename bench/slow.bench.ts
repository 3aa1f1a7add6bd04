import { setTimeout as wait } from 'node:timers/promises';
import { call } from '../test/support/clients.js';
import { startServer, type TestServer } from '../test/support/server.js';
import { makeMany, residentMegabytes } from './server/tables.js';
import { figure, heading, processorMilliseconds, target } from './support.js';

const TABLES = 10_000;
const SETTLE_MS = 10_000;
const WATCH_MS = 30_000;

const body = {
  edition: 'clou',
  slow: true,
  turnClock: 86_400,
  seats: ['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name })),
};

async function watch(server: TestServer): Promise<{ megabytes: number; percent: number }> {
  await wait(SETTLE_MS);
  const before = processorMilliseconds(server.pid());
  await wait(WATCH_MS);
  const percent = (100 * (processorMilliseconds(server.pid()) - before)) / WATCH_MS;
  return { megabytes: residentMegabytes(server.pid()), percent };
}

/** The two servers are watched over the same seconds. */
async function compare(when: string, empty: TestServer, full: TestServer): Promise<void> {
  const [without, withTables] = await Promise.all([watch(empty), watch(full)]);
  figure(`${when}: an empty server's resident memory`, without.megabytes, 'MB');
  target(`${when}: the tables add`, withTables.megabytes - without.megabytes, 'MB', { atMost: 50 });
  figure(`${when}: an empty server's processor time`, without.percent, '% of a core');
  target(`${when}: the tables add`, withTables.percent - without.percent, '% of a core', { atMost: 1 });
}

heading(`Slow games: ${TABLES} tables waiting on a day's clock, in SQLite, watched for ${WATCH_MS / 1000} s`);
const servers = await Promise.all([startServer(), startServer()]);
const [empty, full] = servers;
try {
  await makeMany(TABLES, async () => {
    const { status } = await call(`${full.url}/api/tables`, { body });
    if (status !== 201) throw new Error(`A table was refused with ${status}.`);
  });
  await compare('Just made', empty, full);
  await Promise.all(servers.map((server) => server.restart()));
  await compare('After a restart', empty, full);
} finally {
  await Promise.all(servers.map((server) => server.stop()));
}
