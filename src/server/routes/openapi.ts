import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { API_TYPES } from './api-types.generated.js';
import type { ApiTypes } from './api-types.js';

const REFUSALS = {
  400: 'The request is malformed.',
  401: "The token, or the server's password, is missing or wrong.",
  403: "The move is another seat's or chance's, or the game is not over.",
  404: 'There is no such table, or no table has that code.',
  409: 'The move is stale, its key was used for another move, the game has not begun, or the lobby cannot seat you.',
  413: 'The body is too large.',
  422: 'The move is against the rules.',
  429: 'Too fast: wait for Retry-After seconds.',
  503: 'Storage is unavailable: send the same request again.',
};

export function typed(name: keyof ApiTypes): { $ref: string } {
  return { $ref: `#/components/schemas/${name}` };
}

export function described(name: keyof ApiTypes, description: string): object {
  return { description, ...typed(name) };
}

export function refusals(...statuses: (keyof typeof REFUSALS)[]): object {
  return Object.fromEntries(statuses.map((status) => [status, described('Failure', REFUSALS[status])]));
}

export function shapeOf(schema: z.ZodType): object {
  return z.toJSONSchema(schema, { io: 'input' });
}

/** Serves the description of every route that is added later with an `operationId` in its schema. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  // The routes check their input themselves, in the order that the API promises and with words that name the cause.
  app.setValidatorCompiler(() => () => true);
  app.setSerializerCompiler(() => (reply) => JSON.stringify(reply));
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Foul Play', version: '1', description: 'Play Clou and Cthluedo from any language.' },
      components: { schemas: API_TYPES, securitySchemes: { seat: { type: 'http', scheme: 'bearer' } } },
    },
    convertConstToEnum: false,
    transform: ({ schema, url }) => ({ schema: { ...schema, hide: !schema?.operationId }, url }),
  });
  app.get('/api/openapi.json', () => app.swagger());
}
