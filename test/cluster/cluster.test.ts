import { Redis } from 'ioredis';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { postgres as postgresDialect } from '../../src/adapters/sql/postgres.js';
import { SqlStore } from '../../src/adapters/sql/sql-store.js';
import { orThrow } from '../../src/core/refusal.js';
import { foulplay } from '../support/cli.js';
import { Client, call } from '../support/clients.js';
import { playManyTables } from '../support/many-tables.js';
import { startServer, type TestServer } from '../support/server.js';
import { startPostgres, startRedis } from './services.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let redis: Awaited<ReturnType<typeof startRedis>>;
let servers: TestServer[] = [];
const urls = () => servers.map(({ url }) => url);
const poll = (read) => expect.poll(read, { timeout: 60_000, interval: 100 });

beforeAll(async () => {
  [postgres, redis] = [await startPostgres(), await startRedis()];
  // All at once, so that they race to migrate the empty database.
  servers = await Promise.all([1, 2, 3].map(() => startServer('--database', postgres.url, '--redis', redis.url)));
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await Promise.all([postgres?.remove(), redis?.remove()]);
});

function clientsForTest() {
  const clients = urls().map((url) => new Client(url));
  onTestFinished(() => clients.forEach((client) => void client.close()));
  return clients;
}

describe('three processes', () => {
  it('make one move of a key sent to all of them at once, and tell Redis only the revision', async () => {
    const spy = new Redis(redis.url);
    onTestFinished(() => spy.disconnect());
    const heard: string[] = [];
    await spy.on('pmessage', (_pattern, _channel, message) => heard.push(message)).psubscribe('*');
    const body = { edition: 'clou', seats: [{ name: 'Ann' }, { name: 'Bo' }] };
    const { id, tokens } = (await call(`${servers[0].url}/api/tables`, { body })).body;
    const [by] = (await call(`${servers[1].url}/api/tables/${id}`)).body.waiting;
    const roll = { token: tokens[by], body: { key: 'nul \0', seen: 1, move: { by, type: 'roll' } } };
    const replies = await Promise.all(urls().map((url) => call(`${url}/api/tables/${id}/moves`, roll)));
    expect(replies.map((reply) => [reply.status, reply.body])).toEqual(Array(3).fill([200, replies[0].body]));
    expect(replies[0].body.seen).toBe(3);
    await poll(() => heard.length).toBeGreaterThan(0);
    for (const message of heard) expect(JSON.parse(message).data).toEqual(['revisions', [[id, expect.any(Number)]]]);
  });

  it('share a lobby, its chat, notes and birthdays, and a rematch', async () => {
    const [ann, bo, cy] = clientsForTest();
    const made = orThrow(await ann.ask({ type: 'create', edition: 'clou', players: [{ name: 'Ann' }] }));
    await ann.open(made.table, [made.tickets[0].token]);
    const { code } = ann.mirror.info;
    for (const guest of [bo, cy]) await guest.open(orThrow(await guest.ask({ type: 'find', code })).table);
    orThrow(await bo.ask({ type: 'join', name: 'Bo' }));
    const { token } = orThrow(await cy.ask({ type: 'join', name: 'Cy', birthday: { month: 1, day: 1 } }));
    orThrow(await cy.ask({ type: 'chat', player: 2, text: 'Half a pair: \ud800' }));
    orThrow(await cy.ask({ type: 'notes', player: 2, notes: '\0' }));
    await ann.until(() => ann.mirror.chat.length === 1);
    orThrow(await ann.ask({ type: 'start' }));
    expect([ann.game.view.first, ann.mirror.info.players.map(({ present }) => present)]).toEqual([
      2,
      [true, true, true],
    ]);
    for (const client of [ann, bo, cy]) orThrow(await client.ask({ type: 'finish' }));
    await ann.until(() => ann.game.result);
    expect(await bo.open(made.table, [token])).toEqual([{ player: 2, notes: '\0' }]);
    const rematch = orThrow(await ann.ask({ type: 'rematch' }));
    expect(orThrow(await cy.ask({ type: 'find', code }))).toEqual(rematch);
  });

  it('finish every table, losing and doubling no move, through a kill, a pause and restarts of Redis and PostgreSQL', async () => {
    const play = await playManyTables(urls(), 8, 25);
    const clients = play.tables.flatMap((table) => table.clients);
    await play.progress(15);

    await servers[0].kill();
    await play.progress(15);
    await servers[0].restart();

    process.kill(servers[1].pid(), 'SIGSTOP');
    // A page does this when its heartbeat goes unanswered.
    for (const { socket } of clients) if (socket.io.uri === servers[1].url) socket.io.engine.close();
    await play.progress(15);
    process.kill(servers[1].pid(), 'SIGCONT');
    await play.progress(15);

    await redis.crash();
    await play.progress(6);
    await redis.start();
    await play.progress(15);

    await postgres.crash();
    await poll(async () => (await call(`${servers[2].url}/healthz`)).status).toBe(503);
    expect((await call(`${servers[2].url}/api/tables/${play.tables[0].id}`)).status).toBe(503);
    await postgres.start();
    await play.progress(15);

    await play.finish(servers[1].url);
    for (const server of servers) {
      await poll(async () => (await call(`${server.url}/healthz`)).status).toBe(200);
      expect(server.output()).not.toMatch(/a request failed|a bot (failed|chose)/);
    }
  });

  it('shut down cleanly, even without Redis, and then old tables can be swept away', async () => {
    await redis.crash();
    expect(await Promise.all(servers.map((server) => server.kill('SIGTERM')))).toEqual([0, 0, 0]);
    const store = await SqlStore.open(await postgresDialect(postgres.url));
    onTestFinished(() => store.close());
    expect(await store.sweep({ finished: Date.now(), unfinished: 0 })).toBe(9);
    expect(await store.sweep({ finished: Date.now(), unfinished: Date.now() })).toBe(2);
  });

  it('say in a sentence which service cannot be reached at the start', async () => {
    const serve = () => foulplay('serve', '--port', '0', '--database', postgres.url, '--redis', redis.url);
    expect(await serve()).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Redis cannot be reached: .*\n$/) });
    await postgres.crash();
    expect(await serve()).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The database cannot be used: .*\n$/),
    });
  });
});
