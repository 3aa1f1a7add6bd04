import Fastify from 'fastify';
import { afterAll, expect, it } from 'vitest';
import { iconRoutes } from './icons.js';

const app = Fastify().register(iconRoutes);
afterAll(() => app.close());

it('gives the outline of an icon, and lets it be cached', async () => {
  const reply = await app.inject('/emblems/stapler.txt');
  expect(reply.body).toMatch(/^[Mm][-\d.,\sa-zA-Z]+$/);
  expect(reply.headers['cache-control']).toContain('max-age');
});

it.each(['no-such-icon', 'constructor', '..%2Fx'])('has no icon called %s', async (name) => {
  expect((await app.inject(`/emblems/${name}.txt`)).statusCode).toBe(404);
});
