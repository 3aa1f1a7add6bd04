import type { FastifyPluginAsync } from 'fastify';
import { isIconName, MAX_ICONS_A_REQUEST } from '../../art/icons.js';
import { refuse } from '../../core/refusal.js';
import { httpWords } from '../words.js';
import { sendRefusal } from './replies.js';

/** The emblems that the page does not carry. This route serves the page and is no part of the public API. */
export const iconRoutes: FastifyPluginAsync = async (app) => {
  app.get<{ Querystring: { names?: unknown } }>('/api/icons', async (request, reply) => {
    const names = typeof request.query.names === 'string' ? request.query.names.split(',') : [];
    if (names.length === 0 || names.length > MAX_ICONS_A_REQUEST || !names.every(isIconName)) {
      return sendRefusal(reply, refuse('malformed', httpWords.badIcons({ most: MAX_ICONS_A_REQUEST })));
    }
    // Loaded on first use: a server that hosts only the built-in editions never needs it.
    const { iconOutline } = await import('../../art/icon-set.js');
    const icons = Object.fromEntries(names.map((name) => [name, iconOutline(name)]));
    return reply.header('cache-control', 'public, max-age=86400').send({ icons });
  });
};
