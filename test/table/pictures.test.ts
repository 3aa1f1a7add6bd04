import { afterAll, expect, it, onTestFinished } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { LIMITS } from '../../src/protocol/limits.js';
import { TABLE_HEADER } from '../../src/protocol/messages.js';
import { socketTransport } from '../../src/web/transport/socket.js';
import { askOnce } from '../../src/web/transport/transport.js';
import { Client, call } from '../support/clients.js';
import { photoEdition } from '../support/photo-edition.js';
import { startServer } from '../support/server.js';

const [server, edition] = await Promise.all([startServer(), photoEdition(0.5)]);
afterAll(() => server.stop());

const players = [{ name: 'Ann' }, { name: 'Bo' }];
const create = (choice) =>
  askOnce(
    socketTransport(server.url, () => {}),
    { type: 'create', edition: choice, players, start: true },
  );

async function connect() {
  const client = new Client(server.url);
  onTestFinished(() => client.close());
  await client.hello;
  return client;
}

it('opens a table without its pictures, and gives each by hash to those who know the table', async () => {
  const { table } = orThrow(await create({ file: edition }));
  const guest = await connect();
  await guest.open(table);
  expect(JSON.stringify(guest.mirror).length).toBeLessThan(20_000);
  expect(guest.mirror.pictures).toHaveLength(JSON.stringify(edition).split('"picture"').length - 1);

  const [{ card, hash }] = guest.mirror.pictures;
  const get = (id?: string) => fetch(`${server.url}/api/pictures/${hash}`, { headers: id && { [TABLE_HEADER]: id } });
  const picture = await get(table);
  expect(picture.headers.get('cache-control')).toMatch(/private.*immutable/);
  const uri = `data:${picture.headers.get('content-type')};base64,${Buffer.from(await picture.arrayBuffer()).toString('base64')}`;
  expect(edition.suspects[0]).toMatchObject({ name: card, picture: uri });
  const elsewhere = orThrow(await create('clou')).table;
  expect([(await get()).status, (await get(elsewhere)).status]).toEqual([404, 404]);

  const { body } = await call(`${server.url}/api/tables/${table}/setup`);
  expect(body).toMatchObject({ edition, seats: players, seat: null });
});

it('says why a request is too large, whole or in parts, and stays connected', async () => {
  const tooLarge = { refusal: { code: 'too-large', message: expect.stringContaining('8 MB') } };
  const text = 'x'.repeat(LIMITS.messageBytes);
  expect(await create({ file: { text } })).toMatchObject(tooLarge);
  const client = await connect();
  expect(await client.ask({ type: 'create', edition: { file: { text } } })).toMatchObject(tooLarge);
  expect(await client.ask({ type: 'order', players: Array(60_000).fill(0) })).toMatchObject(tooLarge);
  expect(await client.ask({ type: 'part', at: 5, of: 9, text: 'late' })).toMatchObject({
    refusal: { code: 'malformed' },
  });
  expect(await client.ask({ type: 'close' })).toMatchObject({ ok: true });
});
