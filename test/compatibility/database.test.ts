import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { readRecord } from '../../src/record/read-record.js';
import { replay } from '../../src/record/record.js';
import { root } from '../support/cli.js';
import { Client, call } from '../support/clients.js';
import { startServer, type TestServer } from '../support/server.js';

// Written by the first release, and never regenerated: every later one must open it and play on.
const FIXTURE = join(root, 'test/fixtures/database-1');
const tables = JSON.parse(readFileSync(join(FIXTURE, 'tables.json'), 'utf8'));

let server: TestServer;
beforeAll(async () => {
  server = await startServer('--keep-finished', '36500', '--keep-unfinished', '36500');
  await server.kill('SIGTERM');
  for (const file of readdirSync(server.data)) rmSync(join(server.data, file));
  copyFileSync(join(FIXTURE, 'foulplay.db'), join(server.data, 'foulplay.db'));
  await server.restart();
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
