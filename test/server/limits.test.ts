import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LIMITS } from '../../src/protocol/limits.js';
import { Client, call } from '../support/clients.js';
import { fuzzRuns } from '../support/fuzz.js';
import { startLimitedServer, type TestServer } from '../support/server.js';

let server: TestServer;
beforeAll(async () => {
  server = await startLimitedServer('--trust-proxy');
});
afterAll(() => server.stop());

const TABLE = { edition: 'clou', seats: [{ name: 'Ann' }, { name: 'Bo' }] };
let guests = 0;
/** Headers that a proxy would add for a guest whom the server has not met. */
const newGuest = () => ({ 'x-forwarded-for': `guest-${guests++}` });

async function connect() {
  const client = new Client(server.url);
  onTestFinished(() => client.close());
  await client.hello;
  return client;
}

describe('one address', () => {
  it('may make only so many tables, whatever it claims to be forwarded for', async () => {
    const create = (claim, body = {}) =>
      call(`${server.url}/api/tables`, { body, headers: { 'x-forwarded-for': `${claim}, keen` } });
    for (let made = 0; made < 199; made++) await create(made);
    expect((await create('a', TABLE)).status).toBe(201);
    const refused = await create('b', TABLE);
    expect([refused.status, refused.body.error.code]).toEqual([429, 'too-fast']);
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await call(`${server.url}/api/tables`, { body: TABLE, headers: newGuest() })).status).toBe(201);
  });

  it('may use a right code often, but after 150 wrong ones learns nothing more', async () => {
    const [client, second] = [await connect(), await connect()];
    await client.open((await client.ask({ type: 'create', edition: 'clou', players: [] })).value.table);
    const find = (code, from = client) => from.ask({ type: 'find', code }).then(({ refusal }) => refusal?.code);
    for (let guest = 0; guest < 50; guest++) expect(await find(client.mirror.info.code)).toBeUndefined();
    const guesses = await Promise.all(
      Array.from({ length: 155 }, (_, guess) => find(`A${guess}`, guess < 80 ? client : second)),
    );
    expect(guesses.sort()).toEqual([...Array(150).fill('not-found'), ...Array(5).fill('too-fast')]);
    expect(await find(client.mirror.info.code, second)).toBe('too-fast');
  });
});

describe('a body', () => {
  it.each([
    ['empty', '', 400],
    ['cut off', JSON.stringify(TABLE).slice(0, -5), 400],
    ['binary', new Uint8Array([0, 255, 254, 1]), 400],
    ['deeply nested', `{"edition":${'['.repeat(1_000_000)}${']'.repeat(1_000_000)}}`, 400],
    ['made of countless parts', `{"seats":[${'{},'.repeat(1_000_000)}{}]}`, 400],
    ['oversized', JSON.stringify({ ...TABLE, padding: 'x'.repeat(LIMITS.messageBytes) }), 413],
  ])('that is %s is refused plainly', async (_, body, status) => {
    const reply = await call(`${server.url}/api/tables`, { body, headers: newGuest() });
    expect([reply.status, reply.body.error.message]).toEqual([status, expect.stringMatching(/^[A-Z].*\.$/)]);
  });

  it.each(['close', 'keep-alive'])(
    'that is oversized can be sent whole before the refusal is read (%s)',
    async (connection) => {
      const body = Buffer.alloc(2 * LIMITS.messageBytes, ' ');
      const sending = request(`${server.url}/api/tables`, { method: 'POST', headers: { ...newGuest(), connection } });
      const [, [response]] = await Promise.all([once(sending.end(body), 'finish'), once(sending, 'response')]);
      expect(await json(response)).toMatchObject({ error: { code: 'too-large' } });
    },
  );

  it('never breaks the server, whatever it holds', async () => {
    const { id, tokens } = (await call(`${server.url}/api/tables`, { body: TABLE, headers: newGuest() })).body;
    const some = (...likely) => fc.oneof(fc.constantFrom(...likely), fc.jsonValue({ maxDepth: 2 }));
    const seat = fc.record({ name: some('Ann', '\0'), piece: some('Otto Iris', null), bot: some(null) });
    const table = fc.record({
      edition: some('clou', { format: 1 }),
      rules: some({}),
      seats: fc.oneof(fc.array(seat), some(TABLE.seats)),
    });
    const move = fc.record({
      key: some('k', '\0'),
      seen: some(1),
      move: fc.record({ by: some(0, 1, 'chance'), type: some('roll', 'pass') }),
    });
    const request = fc.oneof(
      fc.tuple(fc.constant('tables'), fc.oneof(table, fc.string({ unit: 'binary' }))),
      fc.tuple(fc.constant(`tables/${id}/moves`), fc.oneof(move, fc.jsonValue())),
      fc.tuple(
        fc.string({ unit: 'binary' }).map((text) => `tables/x${encodeURIComponent(text)}`),
        fc.constant(undefined),
      ),
      fc.tuple(
        fc.constantFrom('tables/%', `tables/${'a'.repeat(500)}`, `tables/${id}?after=1&after=2`),
        fc.constant(undefined),
      ),
    );
    await fc.assert(
      fc.asyncProperty(request, async ([path, body]) => {
        const reply = await call(`${server.url}/api/${path}`, { body, token: tokens[0], headers: newGuest() });
        expect(reply.status).toBeLessThan(500);
        if (reply.status >= 400) expect(Object.keys(reply.body.error)).toEqual(['code', 'message']);
      }),
      fuzzRuns(150),
    );
  });
});

describe('a socket', () => {
  it.each([
    ['binary data', (socket) => socket.emit('request', new Uint8Array(4))],
    ['deep nesting', (socket) => socket.io.engine.write(`2["request",${'['.repeat(9999)}${']'.repeat(9999)}]`)],
    ['cut-off JSON', (socket) => socket.io.engine.write('2["request",{"type')],
    ['an unknown event', (socket) => socket.emit('error', 'boom')],
    ['too much', (socket) => socket.emit('request', 'x'.repeat(LIMITS.messageBytes))],
  ])('that sends %s is cut off, and nobody else is', async (_, misbehave) => {
    const [rude, polite] = [await connect(), await connect()];
    const cutOff = new Promise((resolve) => rude.socket.once('disconnect', resolve));
    misbehave(rude.socket);
    await cutOff;
    polite.socket.emit('request', { type: 'close' });
    expect(await polite.ask(null)).toMatchObject({ refusal: { code: 'malformed' } });
    expect(server.output()).not.toContain('"level":50');
  });
});
