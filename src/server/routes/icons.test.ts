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

it.each([
  ['stapler', 'stapler'],
  ['Coffee CUP', 'coffee-cup'],
  ['kitchen', 'cooking-pot'],
])('finds "%s"', async (words, best) => {
  const { names } = (await app.inject(`/api/icons/search?q=${encodeURIComponent(words)}`)).json();
  expect(names[0]).toBe(best);
});

it('finds nothing for no words, and no more than a screenful for a common letter', async () => {
  expect((await app.inject('/api/icons/search?q=%20')).json()).toEqual({ names: [] });
  expect((await app.inject('/api/icons/search?q=a')).json().names).toHaveLength(48);
});

it.each([
  '',
  '?names=',
  '?names=../x',
  '?names=a&names=b',
  `?names=${Array(65).fill('rat')}`,
  '/search',
  `/search?q=${'a'.repeat(61)}`,
])('refuses /api/icons%s', async (rest) => {
  const reply = await app.inject(`/api/icons${rest}`);
  expect([reply.statusCode, reply.json().error.code]).toEqual([400, 'malformed']);
});
