import { afterAll, expect, it, onTestFinished } from 'vitest';
import { orThrow, readRecord, replay } from '../../src/index.js';
import { Client, call, someMove } from '../support/clients.js';
import { fixture, serverOn } from './released.js';

const tables = JSON.parse(fixture('database-2/tables.json'));
const server = await serverOn('database-2');
afterAll(() => server.stop());

it.each(Object.keys(tables))('the released table "%s" opens whole, and plays on', async (name) => {
  const { table, tokens, revoked, seats, info, own, title, edition, chat, snapshot } = tables[name];
  const url = `${server.url}/api/tables/${table}`;
  const read = async (token) => (await call(url, { token })).body;
  const client = new Client(server.url);
  onTestFinished(() => client.close());

  expect(await client.open(table, tokens)).toMatchObject(seats);
  expect(client.mirror).toMatchObject({ info, own, edition: { title, ...edition } });
  // What the table itself said is checked in the browser, where it is read.
  expect(client.mirror.chat).toMatchObject(chat.map(({ from, text }) => (from ? { from: { name: from }, text } : {})));
  if (info.code) expect(orThrow(await client.ask({ type: 'find', code: info.code }))).toMatchObject({ table });
  if (snapshot) expect(await read(tokens[0])).toMatchObject(snapshot);
  if (revoked) expect((await call(url, { token: revoked })).status).toBe(401);
  if (info.closed) return;

  if (info.stage === 'lobby') orThrow(await client.ask({ type: 'start' }));
  if (info.stage === 'playing') {
    const token = tokens[snapshot.waiting[0]];
    const now = await read(token);
    const body = { key: 'after the upgrade', seen: now.seen, move: someMove(now, client.mirror.edition) };
    expect((await call(`${url}/moves`, { token, body })).status).toBe(200);
  }
  if (info.stage !== 'over') orThrow(await client.ask({ type: 'finish' }));
  await client.until(() => client.mirror.info.stage === 'over');
  const record = orThrow(readRecord(JSON.stringify((await call(`${url}/record`)).body)));
  const { result } = orThrow([...replay(record)].at(-1));
  expect(result).not.toBeNull();
  expect(result).toEqual((await read(tokens[0])).result);
});
