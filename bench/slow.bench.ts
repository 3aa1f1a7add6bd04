import { setTimeout as wait } from 'node:timers/promises';
import { call } from '../test/support/clients.js';
import { startServer, type TestServer } from '../test/support/server.js';
import { makeMany, residentMegabytes } from './server/tables.js';
import { figure, heading, processorMilliseconds, target } from './support.js';

const TABLES = 10_000;
const SETTLE_MS = 10_000;
const WATCH_MS = 30_000;

const seats = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));

async function fill({ url }: TestServer, settings: object): Promise<void> {
  await makeMany(TABLES, async () => {
    const { status } = await call(`${url}/api/tables`, { body: { edition: 'clou', seats, ...settings } });
    if (status !== 201) throw new Error(`A table was refused with ${status}.`);
  });
}

async function watch(server: TestServer): Promise<{ megabytes: number; percent: number }> {
  await wait(SETTLE_MS);
  const before = processorMilliseconds(server.pid());
  await wait(WATCH_MS);
  const percent = (100 * (processorMilliseconds(server.pid()) - before)) / WATCH_MS;
  return { megabytes: residentMegabytes(server.pid()), percent };
}

heading(`Slow games: ${TABLES} tables waiting on a day's clock, in SQLite, watched for ${WATCH_MS / 1000} s`);
const servers = await Promise.all([startServer(), startServer(), startServer()]);
try {
  // So many requests grow a process whatever they ask, so one server makes as many ordinary tables, which only sleep.
  await Promise.all([fill(servers[1], {}), fill(servers[2], { slow: true, turnClock: 86_400 })]);
  const [empty, ordinary, slow] = await Promise.all(servers.map(watch));
  figure('Just made: memory beyond an empty server', slow.megabytes - empty.megabytes, 'MB');
  target('Just made: beyond one that made ordinary tables', slow.megabytes - ordinary.megabytes, 'MB', { atMost: 50 });
  target('Just made: processor time beyond an empty server', slow.percent - empty.percent, '% of a core', {
    atMost: 1,
  });

  const restarted = [servers[0], servers[2]];
  await Promise.all(restarted.map((server) => server.restart()));
  const [none, all] = await Promise.all(restarted.map(watch));
  target('Restarted: memory beyond an empty server', all.megabytes - none.megabytes, 'MB', { atMost: 50 });
  target('Restarted: processor time beyond an empty server', all.percent - none.percent, '% of a core', { atMost: 1 });
} finally {
  await Promise.all(servers.map((server) => server.stop()));
}
