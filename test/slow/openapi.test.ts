import { Ajv2020 } from 'ajv/dist/2020.js';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { Client, call, someMove } from '../support/clients.js';
import { startServer, type TestServer } from '../support/server.js';

const PASSWORD = { 'x-foulplay-password': 'rosebud' };
const ajv = new Ajv2020({ strict: false });
let server: TestServer;

/** The document leaves room for later fields. Here, one that it does not name is a fault. */
function closed(_key, node) {
  const describesFields = node?.type === 'object' && Object.keys(node.properties ?? {}).length > 0;
  return describesFields ? { additionalProperties: false, ...node } : node;
}

beforeAll(async () => {
  server = await startServer('--password', 'rosebud', '--max-moves', '150');
  const text = await (await fetch(`${server.url}/api/openapi.json`)).text();
  ajv.addSchema(JSON.parse(text.replaceAll('"$schema"', '"$comment"'), closed), 'api');
});
afterAll(() => server.stop());

/** Calls a route, and holds the reply to what the document says of that status. */
async function checked(status: number, path: string, options = {}) {
  const reply = await call(server.url + path, options);
  const route = path
    .replace(/\?.*/, '')
    .replace(/(tables\/)[^/]+/, '$1{id}')
    .replaceAll('/', '~1');
  const operation = `${encodeURIComponent(route)}/${options.body === undefined ? 'get' : 'post'}`;
  const fits = ajv.getSchema(`api#/paths/${operation}/responses/${status}/content/application~1json/schema`);
  expect(reply.status, JSON.stringify(reply.body)).toBe(status);
  expect(fits(reply.body), `${JSON.stringify(reply.body)}\n${ajv.errorsText(fits.errors)}`).toBe(true);
  return reply.body;
}

it.each([
  ['clou', {}],
  ['clou', { everyoneShows: true, faceDown: 2 }],
  ['cthluedo', {}],
])('describes every reply in a game of %s with %j', async (game, rules) => {
  const seats = [{ name: 'Ann' }, ...['Bo', 'Cy', 'Di'].map((name) => ({ name, bot: 'easy' }))];
  const made = await checked(201, '/api/tables', { headers: PASSWORD, body: { edition: game, rules, seats, pace: 0 } });
  const [table, token] = [`/api/tables/${made.id}`, made.tokens[0]];
  const { edition } = await checked(200, `${table}/setup`, { token });
  await checked(403, `${table}/record`);
  for (let now = await checked(200, table, { token }); !now.result; ) {
    const { seen } = now;
    const body = now.waiting.includes(0) && { key: `${seen}`, seen, move: someMove(now, edition) };
    // A bot's Power may overtake the move, so it is checked as its own repeat.
    const moved = body && (await call(`${server.url}${table}/moves`, { token, body })).status === 200;
    now = await (moved
      ? checked(200, `${table}/moves`, { token, body })
      : checked(200, `${table}?after=${seen}`, { token }));
  }
  await checked(200, table);
  await checked(200, `${table}/record`);
});

it('describes the refusals', async () => {
  const body = { edition: 'clou', seats: [{ name: 'Ann' }, { name: 'Bo' }] };
  await checked(200, '/healthz');
  await checked(401, '/api/tables', { body });
  await checked(400, '/api/tables', { body: {}, headers: PASSWORD });
  const { id, tokens } = await checked(201, '/api/tables', { body, headers: PASSWORD });
  const table = `/api/tables/${id}`;
  const [by] = (await checked(200, table)).waiting;
  const move = (seen, type, token = tokens[by]) => ({ token, body: { key: 'key', seen, move: { by, type } } });
  await checked(404, '/api/tables/none');
  await checked(401, `${table}/moves`, move(1, 'roll', 'wrong'));
  await checked(403, `${table}/moves`, move(1, 'roll', tokens[1 - by]));
  await checked(409, `${table}/moves`, move(9, 'roll'));
  await checked(413, `${table}/moves`, { body: 'x'.repeat(20_000) });
  await checked(422, `${table}/moves`, move(1, 'passage'));
});

it('seats a program in a lobby, with no password, and deals it in', async () => {
  const host = new Client(server.url);
  onTestFinished(() => host.close());
  const create = { type: 'create', edition: 'clou', players: [{ name: 'Ann' }] };
  expect((await host.ask(create)).refusal.code).toBe('unauthorised');
  const made = orThrow(await host.ask({ ...create, password: 'rosebud' }));
  await host.open(made.table, [made.tickets[0].token]);
  const { code } = host.mirror.info;
  await checked(400, '/api/join', { body: { code } });
  await checked(404, '/api/join', { body: { code: 'AAAAAA', name: 'Hal' } });
  await checked(409, '/api/join', { body: { code, name: 'Ann' } });
  const { id, token } = await checked(201, '/api/join', { body: { code: code.toLowerCase(), name: 'Hal' } });
  expect(await checked(200, `/api/tables/${id}`, { token })).toMatchObject({ seen: 0, options: [] });
  await checked(200, `/api/tables/${id}/setup`, { token });
  const dealt = checked(200, `/api/tables/${id}?after=0`, { token });
  await host.until(() => host.mirror.info.players[1]?.program);
  orThrow(await host.ask({ type: 'start' }));
  expect(await dealt).toMatchObject({ seen: 1, view: { me: 1 } });
  await checked(409, '/api/join', { body: { code, name: 'Late' } });
});
