import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { orThrow, readRecord, replay } from '../../src/index.js';
import { Client, call, someMove } from '../support/clients.js';
import { eventually, serverForTest, TWO_SEATS } from '../support/hosting.js';
import { subscriber } from '../support/push.js';
import { storedRows } from '../support/stored-rows.js';

test('a slow game finishes across crashes, with nobody connected between turns', async () => {
  const server = await serverForTest();
  const make = (more) => call(`${server.url}/api/tables`, { body: { ...TWO_SEATS, ...more } });
  expect((await make({ turnClock: 3601 })).status).toBe(400);
  expect((await make({ slow: true, turnClock: 14 * 86_400 + 1 })).status).toBe(400);
  expect((await make({ slow: true, turnClock: 14 * 86_400 })).status).toBe(201);

  const seats = [{ name: 'Ann' }, { name: 'Bo', bot: 'medium' }, { name: 'Cy', bot: 'medium' }];
  const { id, tokens } = (await make({ seats, slow: true, turnClock: 5, pace: 0 })).body;
  const [table, token] = [`${server.url}/api/tables/${id}`, tokens[0]];
  const { edition } = (await call(`${table}/setup`)).body;
  // The database is read from outside, since a request would count as presence.
  const rows = (name) => storedRows(server.data, name).filter((row) => (row.table_id ?? row.id) === id);
  const isOver = () => rows('tables')[0].stage === 'over';

  await server.restart();
  await eventually(() => JSON.stringify(rows('chat'))).toContain('Ann ran out of time');
  // Ann comes for her turn and accuses. If she is wrong, she owes only cards, which her clock or she will show.
  for (let accused = false; !isOver(); ) {
    const now = (await call(table, { token })).body;
    if (!now.waiting.includes(0)) continue;
    const move = someMove(now, edition, true);
    const { status } = await call(`${table}/moves`, { token, body: { key: `${now.seen}`, seen: now.seen, move } });
    if (accused || status !== 200 || move.type !== 'accuse') continue;
    accused = true;
    const made = rows('moves').length;
    await server.restart();
    await eventually(() => isOver() || rows('moves').length > made).toBe(true);
  }
  const record = orThrow(readRecord(JSON.stringify((await call(`${table}/record`)).body)));
  expect(orThrow([...replay(record)].at(-1)).result).not.toBeNull();
  expect(rows('alarms')).toEqual([]);
});

test('bots play a slow game to its end though nobody ever asks, and the server is killed on the way', async () => {
  const server = await serverForTest();
  const seats = ['Ann', 'Bo', 'Cy'].map((name) => ({ name, bot: 'medium' }));
  await call(`${server.url}/api/tables`, { body: { edition: 'clou', seats, slow: true, pace: 0.02 } });
  await eventually(() => storedRows(server.data, 'moves').length).toBeGreaterThan(5);
  await server.kill();
  expect(storedRows(server.data, 'tables')[0].stage).toBe('playing');
  await server.restart();
  await eventually(() => storedRows(server.data, 'tables')[0].stage, 90_000).toBe('over');
});

/** A push service on loopback, which servers started by this test trust. */
async function mockPushService() {
  const folder = mkdtempSync(join(tmpdir(), 'foulplay-push-'));
  const [key, cert] = [join(folder, 'key.pem'), join(folder, 'cert.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=mock -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
  vi.stubEnv('NODE_EXTRA_CA_CERTS', cert);
  const received = [];
  const mock = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, async (sent, answer) => {
    received.push({ path: sent.url, headers: sent.headers, body: await buffer(sent) });
    answer.writeHead(Number(sent.url.slice(1)), { location: '/followed' }).end();
  }).listen(0, '127.0.0.1');
  await once(mock, 'listening');
  onTestFinished(() => {
    vi.unstubAllEnvs();
    mock.close();
    rmSync(folder, { recursive: true });
  });
  return { host: `127.0.0.1:${mock.address().port}`, received };
}

test('a notice that was stored before a crash reaches the push service, signed and encrypted', async () => {
  const { host, received } = await mockPushService();
  const server = await serverForTest('--push-host', host);
  const client = new Client(server.url);
  onTestFinished(() => client.close());
  const ask = async (request) => orThrow(await client.ask(request));
  const settings = { slow: true, first: 0 };
  const { table, tickets } = await ask({ type: 'create', edition: 'clou', players: TWO_SEATS.seats, settings });
  await client.open(table, [tickets[0].token]);
  const publicKey = await ask({ type: 'pushKey' });
  const phones = [201, 410, 307].map((status) => subscriber(`https://${host}/${status}`));
  for (const { to } of phones) await ask({ type: 'subscribe', to });
  await ask({ type: 'start' });
  client.close();
  await server.restart();

  await eventually(() => storedRows(server.data, 'outbox').filter(({ name }) => /^call/.test(name))).toEqual([]);
  expect(received.map(({ path }) => path).sort()).toEqual(['/201', '/307', '/410']);
  const { headers, body } = received.find(({ path }) => path === '/201');
  expect(headers.authorization).toContain(`k=${publicKey}`);
  expect(phones[0].read(body)).toEqual({ table, title: 'Clou', body: 'Ann, it is your turn.', lang: 'en' });
  expect(storedRows(server.data, 'tables')[0].state).not.toContain('/410');
  expect(server.output()).not.toContain('/307');
});
