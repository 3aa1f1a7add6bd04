import type { FastifyPluginAsync } from 'fastify';
import { isIconName, MAX_ICONS_A_REQUEST } from '../../art/icons.js';
import { emblemsFor } from '../../edition/emblems.js';
import { MAX_NAME } from '../../edition/limits.js';

const MAX_MATCHES = 48;
const CACHE_FOR_A_DAY = { 'cache-control': 'public, max-age=86400' };

/** Loaded on first use: a server that hosts only the built-in editions never needs it. */
const iconSet = (): Promise<typeof import('../../art/icon-set.js')> => import('../../art/icon-set.js');

function malformed(message: string): { error: { code: string; message: string } } {
  return { error: { code: 'malformed', message } };
}

/** Synonyms come first; then names in which every word begins a part; then those that merely contain the words. */
function matches(query: string, names: readonly string[]): string[] {
  const words = query.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  const containing = names
    .filter((name) => words.length > 0 && words.every((word) => name.includes(word)))
    .sort((a, b) => a.length - b.length);
  const beginning = containing.filter((name) => words.every((word) => `-${name}`.includes(`-${word}`)));
  return [...new Set([...emblemsFor(query, 'weapons'), ...beginning, ...containing])].slice(0, MAX_MATCHES);
}

/** The emblems that the page does not carry. These routes serve the page and are no part of the public API. */
export const iconRoutes: FastifyPluginAsync = async (app) => {
  app.get<{ Querystring: { names?: unknown } }>('/api/icons', async (request, reply) => {
    const names = typeof request.query.names === 'string' ? request.query.names.split(',') : [];
    if (names.length === 0 || names.length > MAX_ICONS_A_REQUEST || !names.every(isIconName)) {
      return reply.code(400).send(malformed(`Give "names": 1 to ${MAX_ICONS_A_REQUEST} icon names, between commas.`));
    }
    const { iconOutline } = await iconSet();
    return reply
      .headers(CACHE_FOR_A_DAY)
      .send({ icons: Object.fromEntries(names.map((name) => [name, iconOutline(name)])) });
  });

  app.get<{ Querystring: { q?: unknown } }>('/api/icons/search', async (request, reply) => {
    const { q } = request.query;
    if (typeof q !== 'string' || q.length > MAX_NAME) {
      return reply.code(400).send(malformed(`Give "q": the words to look for, in at most ${MAX_NAME} characters.`));
    }
    return reply.headers(CACHE_FOR_A_DAY).send({ names: matches(q, (await iconSet()).ICON_NAMES) });
  });
};
