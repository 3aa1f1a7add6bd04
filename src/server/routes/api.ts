import type { FastifyInstance } from 'fastify';
import { accept } from '../../core/refusal.js';
import type { Scripts } from '../../host/clients/scripts.js';
import { UNAVAILABLE } from '../../host/failures.js';
import type { Tables } from '../../host/tables.js';
import type { RateLimits } from '../rate-limits.js';
import { pictureRoutes } from './editions.js';
import { describeRoutes, refusals } from './openapi.js';
import { sendOutcome } from './replies.js';
import { tableRoutes } from './tables.js';

const HEALTH = {
  operationId: 'health',
  summary: 'Whether the server is ready',
  response: { 200: { description: 'It is.', type: 'object' }, ...refusals(503) },
};

/** The public routes, and their description. */
export async function apiRoutes(
  app: FastifyInstance,
  tables: Tables,
  scripts: Scripts,
  limits: RateLimits,
): Promise<void> {
  await describeRoutes(app);
  app.get('/healthz', { schema: HEALTH }, (_, reply) =>
    sendOutcome(reply, tables.healthy ? accept({ status: 'ready' }) : UNAVAILABLE),
  );
  pictureRoutes(app, tables, limits);
  tableRoutes(app, tables, scripts, limits);
}
