import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { orThrow, readRecord, replay } from '../../src/index.js';
import { Client, call } from '../support/clients.js';
import type { TestServer } from '../support/server.js';
import { fixture, serverOn } from './released.js';

// Written by the first release, and never regenerated: every later one must open it and play on.
const tables = JSON.parse(fixture('database-1/tables.json'));

let server: TestServer;
beforeAll(async () => {
  server = await serverOn('database-1');
});
afterAll(() => server.stop());

it.each(tables)('a restored database still has $name', async ({ table, code, token, lastMove, hand, ...left }) => {
  const client = new Client(server.url);
  onTestFinished(() => client.close());
  const url = `${server.url}/api/tables/${table}`;
  const { seen, waiting, result } = left;
  expect((await call(url, { token })).body).toMatchObject({ seen, waiting, result, view: { hand } });
  expect((await call(`${url}/moves`, { token, body: lastMove })).status).toBe(200);
  expect(await client.open(table, [token])).toEqual([{ player: 0, notes: 'I suspect everyone' }]);
  expect(await client.ask({ type: 'find', code })).toEqual({ ok: true, value: { table } });
  expect(client.mirror.chat[0].text).toBe('Good evening');

  await client.playOn(() => true);
  const record = orThrow(readRecord(JSON.stringify((await call(`${url}/record`)).body)));
  expect(orThrow([...replay(record)].at(-1)).result).toEqual(client.game.result);
});
