import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { BUILT_IN } from '../../src/edition/built-in.js';
import { dist, foulplay, jsonLines, root, scratchFolder } from '../support/cli.js';
import { call, someMove } from '../support/clients.js';
import { startServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => {
  server = await startServer('--max-moves', '400', '--log-level', 'debug');
});
afterAll(() => server.stop());

const PEOPLE = [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }];
const create = (body) => call(`${server.url}/api/tables`, { body });

async function makeTable(body = {}) {
  const made = await create({ edition: 'clou', seats: PEOPLE, ...body });
  expect(made.status).toBe(201);
  const { id, tokens } = made.body;
  const url = `${server.url}/api/tables/${id}`;
  const { seen, waiting } = (await call(url)).body;
  const [by] = waiting;
  const send = (sent, token = tokens[by]) => call(`${url}/moves`, { token, body: sent });
  return { url, tokens, by, send, roll: { key: 'first', seen, move: { by, type: 'roll' } } };
}

describe('making a table', () => {
  it('begins the game, gives people tokens and seats without a piece a free one', async () => {
    const [first, second, third] = BUILT_IN.cthluedo.suspects.map(({ name }) => name);
    const seats = [{ name: 'Ann' }, { name: 'Bo', piece: first }, { name: 'Cy', bot: 'easy' }];
    const { url, tokens } = await makeTable({ edition: 'cthluedo', rules: { dawn: 5 }, seats });
    expect(tokens).toEqual([expect.stringMatching(/^[0-9a-f]{32}$/), expect.any(String), null]);
    expect((await call(`${url}/setup`, { token: tokens[1] })).body).toEqual({
      edition: BUILT_IN.cthluedo,
      rules: { dawn: 5 },
      seats: [{ ...seats[0], piece: second }, seats[1], { ...seats[2], piece: third }],
      seat: 1,
    });
  });

  it('takes a whole edition', async () => {
    const { board, ...edition } = { ...BUILT_IN.clou, title: 'Take Two' };
    const { url } = await makeTable({ edition });
    expect((await call(`${url}/setup`)).body.edition).toMatchObject({ title: 'Take Two', board: expect.any(String) });
  });

  it.each([
    [{ edition: 'editions/clou.yaml' }, /"edition" must be/],
    [{ edition: { ...BUILT_IN.clou, format: 2 } }, /newer/],
    [{ seats: PEOPLE.slice(2) }, /seats 2 to 8 players, not 1/],
    [{ seats: [{ name: 'Ann', piece: 'Nobody' }, { name: 'Bo' }] }, /no piece called "Nobody"/],
    [{ seats: PEOPLE.map((seat) => ({ ...seat, piece: 'Otto Iris' })) }, /cannot both be Otto Iris/],
    [{ seats: [{ name: 'Ann', bot: 'genius' }, { name: 'Bo' }] }, /bot/],
    [{ rules: { restless: true } }, /no rule called "restless"/],
    [{ edition: 'cthluedo', rules: { dawn: 0 } }, /dawn/],
    [{ pace: -1 }, /pace/],
    [{ turnclock: 9 }, /mean "turnClock"/],
  ])('refuses mistake %#, naming it', async (mistake, message) => {
    const { status, body } = await create({ edition: 'clou', seats: PEOPLE, ...mistake });
    expect([status, body]).toEqual([400, { error: { code: 'malformed', message: expect.stringMatching(message) } }]);
  });
});

describe('a move', () => {
  it('is refused with a status for each kind of fault', async () => {
    const { url, tokens, by, send, roll } = await makeTable();
    const status = async (reply) => (await reply).status;
    const other = tokens[(by + 1) % 3];
    expect(await status(send({ ...roll, move: { by, type: 'roll', extra: 1 } }))).toBe(400);
    expect(await status(send({ ...roll, key: undefined }))).toBe(400);
    expect(await status(call(`${url}?after=soon`))).toBe(400);
    expect(await status(send(roll, ''))).toBe(401);
    expect(await status(send(roll, 'wrong'))).toBe(401);
    expect(await status(call(url, { headers: { authorization: 'Basic abc' } }))).toBe(401);
    expect(await status(send(roll, other))).toBe(403);
    expect(await status(send({ ...roll, move: { by: 'chance', type: 'dice', dice: [6, 6] } }))).toBe(403);
    expect(await status(call(`${url}/record`, { token: other }))).toBe(403);
    expect(await status(call(`${server.url}/api/tables/0123456789abcdef/moves`, { body: roll }))).toBe(404);
    expect(await status(send({ ...roll, seen: 0 }))).toBe(409);
    expect(await status(send({ ...roll, seen: 2 }))).toBe(409);
    expect(await status(send({ ...roll, key: 'k'.repeat(20_000) }))).toBe(413);
    const illegal = await send({ ...roll, move: { by, type: 'end' } });
    expect([illegal.status, illegal.body.error.message]).toEqual([422, expect.stringMatching(/rule [MC]\d/)]);
    expect(await status(send(roll))).toBe(200);
  });

  it('is made once, however often it is sent, and its key belongs to its seat', async () => {
    const { tokens, by, send, roll } = await makeTable();
    const replies = await Promise.all([send(roll), send(roll), send(roll)]);
    expect(replies.map(({ status, body }) => [status, body])).toEqual(Array(3).fill([200, replies[0].body]));
    expect(replies[0].body).toMatchObject({ seen: 3, events: [{ type: 'threw' }] });
    const reused = await send({ ...roll, seen: 3, move: replies[0].body.options[0] });
    expect([reused.status, reused.body.error.code]).toEqual([409, 'key-reused']);
    const next = (by + 1) % 3;
    expect((await send({ ...roll, seen: 3, move: { by: next, type: 'roll' } }, tokens[next])).status).toBe(422);
  });

  it('wakes a reader who is waiting for it', async () => {
    const { url, send, roll } = await makeTable();
    const waiting = call(`${url}?after=${roll.seen}`);
    await call(url);
    await send(roll);
    expect((await waiting).body).toMatchObject({ seen: 3, options: [], events: [{ type: 'threw' }] });
  });
});

describe('a whole game', () => {
  it.each([
    ['clou', {}],
    ['cthluedo', { dawn: 3 }],
  ])('of %s gives each seat just what replay gives it', async (edition, rules) => {
    const { url, tokens, send } = await makeTable({ edition, rules });
    const views = new Map();
    let now = (await call(url, { token: tokens[0] })).body;
    for (; !now.result; now = (await call(url, { token: tokens[0] })).body) {
      views.set(now.seen, now);
      const token = tokens[now.waiting[0]];
      const move = someMove((await call(url, { token })).body, BUILT_IN[edition], now.seen > 25);
      expect((await send({ key: `${now.seen}`, seen: now.seen, move }, token)).status).toBe(200);
    }
    const file = join(scratchFolder(), 'game.json');
    writeFileSync(file, JSON.stringify((await call(`${url}/record`)).body));
    const lines = jsonLines((await foulplay('replay', file, '--seat', '0', '--json')).stdout);
    for (const snapshot of [...views.values(), now]) {
      const events = lines.slice(0, snapshot.seen).flatMap((line) => line.events);
      expect({ file, ...snapshot }).toEqual({ ...lines[snapshot.seen - 1], events });
    }
  });

  it.each(['clou', 'cthluedo'])('of %s is played by the example bot, against bots in worker threads', async (game) => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      join(root, 'examples/http-bot.mjs'),
      game,
      server.url,
    ]);
    const moves = Number(/won after (\d+) moves/.exec(stdout)?.[1]);
    const record = await call(`${server.url}/api/tables/${/\/t\/(\w+)/.exec(stdout)?.[1]}/record`);
    expect(record.body.moves).toHaveLength(moves);
    expect(moves).toBeLessThan(405);
    expect(server.output()).not.toContain('a bot');
  });
});

describe('tokens', () => {
  it('are in neither the log nor the database', async () => {
    const { url, tokens, send, roll } = await makeTable();
    await send(roll);
    await call(`${url}?token=${tokens[0]}`);
    await call(url);
    const files = readdirSync(server.data).map((file) => readFileSync(join(server.data, file), 'latin1'));
    expect(files.join()).toContain(url.split('/').at(-1));
    expect(server.output()).toContain('/api/tables/:id/moves');
    expect(tokens.filter((token) => [server.output(), ...files].join().includes(token))).toEqual([]);
  });
});

describe('the OpenAPI description', () => {
  it('names routes that exist, and only schemas that it holds', async () => {
    const { body: openapi } = await call(`${server.url}/api/openapi.json`);
    const { url } = await makeTable();
    for (const [path, methods] of Object.entries(openapi.paths)) {
      const [[method, { responses }]] = Object.entries(methods);
      const address = path.includes('{id}') ? path.replace('/api/tables/{id}', url) : server.url + path;
      const { status } = await call(address, method === 'post' ? { body: {} } : {});
      expect(Object.keys(responses).filter((listed) => listed !== '404')).toContain(String(status));
    }
    const named = [...JSON.stringify(openapi).matchAll(/#\/components\/schemas\/(\w+)/g)].map(([, name]) => name);
    expect(new Set(named)).toEqual(new Set(Object.keys(openapi.components.schemas)));
  });
});

describe('the page', () => {
  it('is served at its own routes, under a strict policy that works on plain HTTP', async () => {
    const response = await fetch(`${server.url}/t/anything?x=1.5`);
    const policy = response.headers.get('content-security-policy');
    expect(await response.text()).toMatch(/<meta name="build" content="\w+"/);
    expect(policy).toContain("default-src 'none';script-src 'self';style-src 'self'");
    expect(policy).not.toMatch(/unsafe|upgrade-insecure/);
    expect([response.headers.get('cache-control'), response.headers.has('strict-transport-security')]).toEqual([
      'no-cache',
      false,
    ]);
    for (const path of ['/api/nothing', '/assets/gone.js', '/assets/..%2f..%2fcli/main.js']) {
      expect((await call(server.url + path)).status).toBe(404);
    }
  });

  it('has its scripts compressed, and cached for good', async () => {
    const [, script] = /src="(\/assets\/[^"]+)"/.exec(await (await fetch(server.url)).text()) ?? [];
    const response = await fetch(server.url + script);
    expect(await response.text()).toBe(readFileSync(join(dist, 'web', script), 'utf8'));
    expect(response.headers.get('content-encoding')).toMatch(/br|gzip/);
    expect(response.headers.get('cache-control')).toContain('immutable');
  });
});
