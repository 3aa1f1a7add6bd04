import Fastify from 'fastify';
import { afterAll, expect, it } from 'vitest';
import { iconRoutes } from './icons.js';

const app = Fastify().register(iconRoutes);
afterAll(() => app.close());

it('gives the outlines of the icons that exist, and lets them be cached', async () => {
  const reply = await app.inject('/api/icons?names=stapler,no-such-icon,constructor');
  expect(reply.json()).toEqual({ icons: { stapler: expect.stringMatching(/^[Mm][-\d.,\sa-zA-Z]+$/) } });
  expect(reply.headers['cache-control']).toContain('max-age');
});

it.each(['', '?names=', '?names=../x', '?names=a&names=b', `?names=${Array(65).fill('rat')}`])(
  'refuses /api/icons%s',
  async (rest) => {
    const reply = await app.inject(`/api/icons${rest}`);
    expect([reply.statusCode, reply.json().error.code]).toEqual([400, 'malformed']);
  },
);
