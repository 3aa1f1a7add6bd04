import { expect, it } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { isPushService } from '../../src/server/push/hosts.js';
import { keepPushing } from '../../src/server/push/outbox.js';
import { subscriber } from '../support/push.js';
import { HOUR_MS, slowWorld } from './slow-world.js';

/** Ann, who moves first, has subscribed in the lobby. `fetch` is a stand-in, so nothing is connected to. */
async function subscribed(language = 'en') {
  const [keys, hosts] = [generateVAPIDKeys(), ['push.example']];
  const phone = subscriber('https://push.example/ann', language);
  const [told, answers] = [[], []];
  const fetch = async (_, { body }) => {
    told.push(phone.read(body));
    return answers.shift() ?? new Response(null, { status: 201 });
  };
  const push = { publicKey: keys.publicKey, accepts: (endpoint) => isPushService(endpoint, hosts) };
  const sender = { keys, hosts, fetch, subject: () => 'mailto:host@example.com' };
  const world = await slowWorld(1, { push }, (tables, store) => keepPushing(tables, store, sender));
  const devices = await world.lobby('clou', [['Ann'], ['Bo'], ['Cy']], { slow: true, turnClock: 86_400 });
  const [ann] = devices;
  await ann.do({ type: 'subscribe', to: phone.to });
  await ann.do({ type: 'settings', settings: { first: ann.player } });
  await ann.do({ type: 'start' });
  return { world, devices, ann, phone, told, answers, hosts };
}

it('says "your turn" once, however many processes run, and warns before the clock runs out', async () => {
  const { world, ann, told } = await subscribed();
  await world.anotherProcess();
  await world.advance(90_000);
  expect(told).toEqual([{ table: ann.mirror.table, title: 'Clou', body: 'Ann, it is your turn.', lang: 'en' }]);
  await world.visit(ann);
  await ann.do(ann.moving({ by: ann.seat, type: 'roll' }));
  await world.restartAfter(20 * HOUR_MS - 5000, 2);
  await world.advance(2000);
  expect(told).toHaveLength(1);
  await world.advance(70_000);
  expect(told.slice(1).map(({ body }) => body)).toEqual([expect.stringContaining('time is running out')]);
});

it('says nothing to someone who moves at once', async () => {
  const { world, devices, ann, told } = await subscribed();
  await world.playUntil(devices, (position) => !position.waiting().includes(ann.seat));
  await world.restartAfter(21 * HOUR_MS);
  await world.advance(2000);
  expect(told).toEqual([]);
});

it("speaks the subscriber's language", async () => {
  const { world, told } = await subscribed('en-XA');
  await world.until(() => told.length > 0);
  expect(told[0].lang).toBe('en-XA');
  expect(told[0].body).toContain('Ann');
  expect(told[0].body).not.toContain('your turn');
});

it.each([404, 410])('forgets a device that gets %i', async (status) => {
  const { world, ann, told, answers } = await subscribed();
  answers.push(new Response(null, { status }));
  await world.advance(20_000);
  expect(ann.mirror.own[0].pushTo).toBeUndefined();
  await world.restartAfter(21 * HOUR_MS);
  await world.advance(2000);
  expect(told).toHaveLength(1);
});

it('waits as long as 429 asks, and tries again after a fault', async () => {
  const { world, told, answers } = await subscribed();
  answers.push(
    new Response(null, { status: 429, headers: { 'retry-after': '100' } }),
    new Response(null, { status: 503 }),
  );
  await world.until(() => told.length === 1);
  expect(await world.until(() => told.length === 2)).toBe(100_000);
  expect(await world.until(() => told.length === 3)).toBe(60_000);
});

it('refuses an unknown service, and stops sending to one that is no longer allowed', async () => {
  const { world, ann, phone, told, hosts } = await subscribed();
  expect(await ann.refusal({ type: 'subscribe', to: { ...phone.to, endpoint: 'https://other.example/a' } })).toBe(
    'forbidden',
  );
  expect(await ann.refusal({ type: 'subscribe', to: { ...phone.to, keys: { p256dh: 'a', auth: 'b' } } })).toBe(
    'malformed',
  );
  hosts.pop();
  await world.advance(20_000);
  expect(told).toEqual([]);
});

it("keeps a device's address from the others, and drops it when switched off", async () => {
  const { world, devices, ann, phone, told } = await subscribed();
  expect(JSON.stringify(devices[1].updates)).not.toContain('push.example');
  await ann.do({ type: 'unsubscribe', endpoint: phone.to.endpoint });
  await world.advance(20_000);
  expect(told).toEqual([]);
});
