import { z } from 'zod';
import { POWERS, SLOTS } from '../../games/cthluedo/rules/types.js';
import { ERROR_STATUS } from '../../protocol/errors.js';
import { KEYED_MOVE, NEW_TABLE } from '../../protocol/schemas.js';

const text = { type: 'string' };
const whole = { type: 'integer', minimum: 0 };
const seatOrNull = { type: ['integer', 'null'] };
const ref = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const list = (items: object, description?: string): object => ({ type: 'array', items, description });
const json = (schema: object): object => ({ content: { 'application/json': { schema } } });

function fields(properties: Record<string, object>, required = Object.keys(properties)): object {
  return { type: 'object', properties, required };
}

const REFUSALS = {
  400: 'The request is malformed.',
  401: 'The token is missing or wrong.',
  403: "The move is another seat's or chance's, or the game is not over.",
  404: 'There is no such table.',
  409: 'The move is stale, its key was used for another move, or the game has not begun.',
  413: 'The body is too large.',
  422: 'The move is against the rules.',
  429: 'Too fast: wait for Retry-After seconds.',
  503: 'Storage is unavailable: send the same request again.',
};

function refusals(...statuses: (keyof typeof REFUSALS)[]): object {
  return Object.fromEntries(
    statuses.map((status) => [status, { description: REFUSALS[status], ...json(ref('Error')) }]),
  );
}

const SETUP = {
  edition: { type: 'object', description: 'The whole edition, with its board.' },
  rules: { type: 'object' },
  seats: list(fields({ name: text, piece: text, bot: text }, ['name', 'piece'])),
};

const schemas = {
  NewTable: z.toJSONSchema(NEW_TABLE, { io: 'input' }),
  KeyedMove: z.toJSONSchema(KEYED_MOVE, { io: 'input' }),
  Move: {
    ...fields(
      {
        by: whole,
        type: {
          enum: ['roll', 'end', 'move', 'passage', 'suggest', 'show', 'accuse', 'take', 'attack', 'pass', 'power'],
        },
        square: text,
        room: text,
        suspect: text,
        weapon: text,
        card: { ...text, description: `The card to show; for Weird Sight, one of ${SLOTS.join(', ')}.` },
        index: whole,
        cultist: text,
        power: { enum: POWERS },
      },
      ['by', 'type'],
    ),
    additionalProperties: false,
    description: 'One of `options`, unchanged; but add suspect and weapon to `suggest`, and room too to `accuse`.',
  },
  Snapshot: fields({
    seen: { ...whole, description: 'The number of moves so far.' },
    waiting: list(whole, 'The seats asked by the open question, otherwise the seat whose turn it is.'),
    options: list(ref('Move'), 'Every move that your seat may make now.'),
    result: { oneOf: [{ type: 'null' }, fields({ winner: seatOrNull })] },
    view: { type: 'object', description: 'The game as your seat sees it.' },
    events: list(fields({ type: text, seen: whole }), 'What your seat has learnt since `after` or `seen`, or ever.'),
  }),
  Setup: fields({ ...SETUP, seat: { ...seatOrNull, description: "The token's seat." } }),
  Record: fields({ format: { const: 1 }, ...SETUP, moves: list({ type: 'object' }, "Chance's moves included.") }),
  Error: fields({ error: fields({ code: { enum: Object.keys(ERROR_STATUS) }, message: text }) }),
};

const id = { name: 'id', in: 'path', required: true, schema: text };
const seatOrOnlooker = [{ seat: [] }, {}];

const paths = {
  '/healthz': {
    get: {
      operationId: 'health',
      summary: 'Whether the server is ready',
      responses: { 200: { description: 'It is.' }, ...refusals(503) },
    },
  },
  '/api/tables': {
    post: {
      operationId: 'createTable',
      summary: 'Make a table and begin its game',
      requestBody: { required: true, ...json(ref('NewTable')) },
      responses: {
        201: {
          description: "The table, and a token for each seat. A bot's is null.",
          ...json(fields({ id: text, tokens: list({ type: ['string', 'null'] }) })),
        },
        ...refusals(400, 413, 429, 503),
      },
    },
  },
  '/api/tables/{id}': {
    get: {
      operationId: 'readTable',
      summary: "The game as the token's seat, or an onlooker, sees it",
      security: seatOrOnlooker,
      parameters: [
        id,
        { name: 'after', in: 'query', schema: whole, description: 'Wait up to 25 s for `seen` to pass this.' },
      ],
      responses: {
        200: { description: 'The game.', ...json(ref('Snapshot')) },
        ...refusals(400, 401, 404, 409, 429, 503),
      },
    },
  },
  '/api/tables/{id}/moves': {
    post: {
      operationId: 'makeMove',
      summary: 'Make a move',
      security: [{ seat: [] }],
      parameters: [id],
      requestBody: { required: true, ...json(ref('KeyedMove')) },
      responses: {
        200: {
          description: 'The move, and the moves of chance that it calls for, are on disk.',
          ...json(ref('Snapshot')),
        },
        ...refusals(400, 401, 403, 404, 409, 413, 422, 429, 503),
      },
    },
  },
  '/api/tables/{id}/setup': {
    get: {
      operationId: 'readSetup',
      summary: 'The edition, house rules and seats',
      security: seatOrOnlooker,
      parameters: [id],
      responses: { 200: { description: 'The set-up.', ...json(ref('Setup')) }, ...refusals(401, 404, 429, 503) },
    },
  },
  '/api/tables/{id}/record': {
    get: {
      operationId: 'readRecord',
      summary: 'The whole game, once it is over',
      parameters: [id],
      responses: { 200: { description: 'The record.', ...json(ref('Record')) }, ...refusals(403, 404, 429, 503) },
    },
  },
};

export const OPENAPI = {
  openapi: '3.1.0',
  info: { title: 'Foul Play', version: '1', description: 'Play Clou and Cthluedo from any language.' },
  paths,
  components: { schemas, securitySchemes: { seat: { type: 'http', scheme: 'bearer' } } },
};
