import type { FastifyPluginAsync } from 'fastify';
import { iconPath } from '../../art/icon-path.js';

/** The emblems that the page does not carry, at the addresses where a static site has them as files. */
export const iconRoutes: FastifyPluginAsync = async (app) => {
  app.get<{ Params: { name: string } }>(`/${iconPath(':name')}`, async (request, reply) => {
    // Loaded on first use: a server that hosts only the built-in editions never needs it.
    const outline = (await import('../../art/icon-set.js')).iconOutline(request.params.name);
    return outline ? reply.header('cache-control', 'public, max-age=86400').send(outline) : reply.callNotFound();
  });
};
