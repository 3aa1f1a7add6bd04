import { setTimeout as wait } from 'node:timers/promises';
import { range } from '../src/core/lists.js';
import { orThrow } from '../src/core/refusal.js';
import { Client, call } from '../test/support/clients.js';
import { startServer, type TestServer } from '../test/support/server.js';
import { residentMegabytes } from './server/tables.js';
import { figure, heading, processorMilliseconds, target } from './support.js';

const TABLES = 10_000;
const VISITORS = 25;
/** Node collects and gives memory back only once it has been idle for a while. */
const SETTLE_MS = 60_000;
const WATCH_MS = 30_000;

const seats = ['Ann', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));

/** Making a table does not bring it into memory, so each is opened and moved at too. */
async function makeAndVisit({ url }: TestServer): Promise<void> {
  const client = new Client(url);
  const body = { edition: 'clou', seats, slow: true, turnClock: 86_400 };
  for (const _ of range(TABLES / VISITORS)) {
    const made = await call(`${url}/api/tables`, { body });
    if (made.status !== 201) throw new Error(`A table was refused with ${made.status}.`);
    await client.open(made.body.id, made.body.tokens);
    const { seen, waiting } = client.game;
    orThrow(await client.ask({ type: 'move', key: 'roll', seen, move: { by: waiting[0], type: 'roll' } }));
  }
  client.close();
}

async function tablesInMemory({ output }: TestServer): Promise<number> {
  const metrics = await (await fetch(/Metrics are at (\S+)\s*$/m.exec(output())[1])).text();
  return Number(/^foulplay_tables (\d+)/m.exec(metrics)[1]);
}

async function watch(server: TestServer): Promise<{ megabytes: number; percent: number }> {
  await wait(SETTLE_MS);
  const before = processorMilliseconds(server.pid());
  await wait(WATCH_MS);
  const percent = (100 * (processorMilliseconds(server.pid()) - before)) / WATCH_MS;
  return { megabytes: residentMegabytes(server.pid()), percent };
}

heading(`Slow games: ${TABLES} tables waiting on a day's clock, in SQLite, against a server that has served nothing`);
const servers = await Promise.all(range(2).map(() => startServer('--metrics-port', '0')));
const [idle, busy] = servers;
try {
  await Promise.all(range(VISITORS).map(() => makeAndVisit(busy)));
  figure('As the last visitor leaves: tables in memory', await tablesInMemory(busy), 'tables');
  figure(
    'As the last visitor leaves: more memory',
    residentMegabytes(busy.pid()) - residentMegabytes(idle.pid()),
    'MB',
  );
  const [none, all] = await Promise.all(servers.map(watch));
  target('Waiting: tables in memory', await tablesInMemory(busy), 'tables', { atMost: 0 });
  target('Waiting: more memory', all.megabytes - none.megabytes, 'MB', { atMost: 50 });
  target('Waiting: more processor time', all.percent - none.percent, '% of a core', { atMost: 1 });
} finally {
  await Promise.all(servers.map((server) => server.stop()));
}
