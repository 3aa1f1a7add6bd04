import { Redis } from 'ioredis';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { foulplay } from '../support/cli.js';
import { call } from '../support/clients.js';
import { eventually, firstRoll, health, serverForTest } from '../support/hosting.js';
import { playManyTables } from '../support/many-tables.js';
import { startPath, startPgBouncer, startPostgres, startRedis } from './services.js';

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres?.remove());

async function ask(sql: string) {
  const client = new pg.Client(postgres.url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function newDatabase(name: string, port = postgres.port, settings = '') {
  await ask(`create database ${name} ${settings}`);
  return `postgres://foulplay@127.0.0.1:${port}/${name}`;
}

async function forTest(starting) {
  const service = await starting;
  onTestFinished(() => service.remove());
  return service;
}

async function secondsOf(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const serve = (...flags) => foulplay('serve', '--port', '0', ...flags);

describe('one process on PostgreSQL, with no Redis', () => {
  it('refuses within 5 s when its connections go silent, recovers within 15 s, and stops within 5 s', async () => {
    const path = await forTest(startPath(postgres.port));
    const server = await serverForTest('--database', await newDatabase('failover', path.port));
    // Enough at once to fill the pool with connections that will never answer again.
    const [{ table, roll }] = await Promise.all(Array.from({ length: 12 }, () => firstRoll(server.url)));
    path.cut();
    const refused = async () => {
      const replies = await Promise.all([roll(), roll(), roll(), call(table), call(table)]);
      expect(replies.map(({ status }) => status)).toEqual(Array(5).fill(503));
    };
    expect(await secondsOf(refused)).toBeLessThan(5);
    expect(await secondsOf(refused)).toBeLessThan(5);
    await eventually(() => health(server.url), 5000).toBe(503);
    path.mend();
    await eventually(async () => (await roll()).body.seen, 15_000).toBe(3);
    await eventually(() => health(server.url), 5000).toBe(200);
    expect(server.output()).toContain('PostgreSQL has not answered');
    path.cut();
    expect(await secondsOf(async () => expect(await server.kill('SIGTERM')).toBe(0))).toBeLessThan(5);
  });

  it('names an encoding that cannot hold every name, and a database that says nothing', async () => {
    const latin = await newDatabase('latin', postgres.port, "encoding 'LATIN1' template template0");
    expect(await serve('--database', latin)).toMatchObject({ code: 1, stderr: expect.stringMatching(/LATIN1.*UTF-8/) });
    const path = await forTest(startPath(postgres.port));
    path.cut();
    const silent = await serve('--database', await newDatabase('silent', path.port));
    expect(silent).toMatchObject({ code: 1, stderr: expect.stringContaining('has not answered') });
  });
});

describe('through PgBouncer', () => {
  it('three first starts at once succeed, leave no lock behind, and play', async () => {
    const bouncer = await forTest(startPgBouncer(postgres.port));
    const url = await newDatabase('pooled', bouncer.port);
    const servers = await Promise.all([1, 2, 3].map(() => serverForTest('--database', url)));
    expect(await ask("select * from pg_locks where locktype = 'advisory'")).toEqual([]);
    await servers[0].restart();
    const play = await playManyTables([servers[0].url], 2, 3);
    await play.progress(10);
    await play.finish(servers[1].url);
  });
});

describe('Redis', () => {
  it('that says nothing does not hang the start', async () => {
    const path = await forTest(startPath(0));
    path.cut();
    const started = await serve('--database', postgres.url, '--redis', `redis://127.0.0.1:${path.port}`);
    expect(started).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Redis cannot be reached: it has not answered.*\n$/),
    });
  });

  it('that refuses a user says so in a sentence, and the rights that it names are enough', async () => {
    const redis = await forTest(startRedis('--requirepass', 'admin'));
    const as = (user) => redis.url.replace('//', `//${user}@`);
    const admin = new Redis(as(':admin'));
    onTestFinished(() => admin.disconnect());
    await admin.acl('SETUSER', 'deaf', 'on', '>secret', '+@all', 'resetchannels');
    await admin.acl('SETUSER', 'dumb', 'on', '>secret', '+@all', '-publish', 'allchannels');
    await admin.acl('SETUSER', 'fit', 'on', '>secret', '+@pubsub', 'allchannels');
    for (const [url, cause] of [
      [redis.url, /^Redis refuses the user name or password .*\n$/],
      [as('fit:wrong'), /^Redis refuses the user name or password .*\n$/],
      [as('deaf:secret'), /^Redis's ACL refuses .*\n$/],
      [as('dumb:secret'), /^Redis's ACL refuses .*\n$/],
    ]) {
      const { code, stderr } = await serve('--database', postgres.url, '--redis', url);
      expect([code, stderr, stderr.includes('secret')]).toEqual([1, expect.stringMatching(cause), false]);
    }
    const server = await serverForTest('--database', postgres.url, '--redis', as('fit:secret'));
    // This also disconnects the subscriber, which is refused when it returns.
    await admin.acl('SETUSER', 'fit', 'resetchannels');
    await eventually(server.output).toContain('NOPERM');
    expect((await (await firstRoll(server.url)).roll()).status).toBe(200);
  });
});
