import { isUtf8 } from 'node:buffer';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { accept, type Outcome } from '../../core/refusal.js';
import type { Scripts } from '../../host/clients/scripts.js';
import type { Tables } from '../../host/tables.js';
import { deny } from '../../protocol/errors.js';
import { LIMITS } from '../../protocol/limits.js';
import { JOIN, KEYED_MOVE, NEW_TABLE, readJoin, readKeyedMove, readNewTable } from '../../protocol/schemas.js';
import { readJson } from '../json.js';
import type { RateLimits } from '../rate-limits.js';
import { httpWords } from '../words.js';
import type { TableMade } from './api-types.js';
import { sendWithEdition } from './editions.js';
import { described, refusals, shapeOf, typed } from './openapi.js';
import { sendOutcome, sendRefusal } from './replies.js';

interface AtTable {
  Params: { id: string };
  Querystring: { after?: unknown };
}

/** Null without the header. One that is not a bearer's token is a wrong token, never an onlooker. */
function tokenOf({ headers: { authorization } }: FastifyRequest): string | null {
  return authorization === undefined ? null : (/^Bearer +(\S+) *$/i.exec(authorization)?.[1] ?? '');
}

/** Node reads a header as Latin-1, and clients write one as that or as UTF-8. */
function passwordOf({ headers }: FastifyRequest): string | undefined {
  const header = headers['x-foulplay-password']?.toString();
  const bytes = Buffer.from(header ?? '', 'latin1');
  return isUtf8(bytes) ? bytes.toString() : header;
}

function readAfter(after: unknown): Outcome<number | undefined> {
  if (after === undefined) return accept(undefined);
  if (typeof after === 'string' && /^\d{1,15}$/.test(after)) return accept(Number(after));
  return deny('malformed', httpWords.badAfter());
}

async function createTable(tables: Tables, body: unknown): Promise<Outcome<TableMade>> {
  const json = readJson(body);
  const read = json.ok ? readNewTable(json.value) : json;
  if (!read.ok) return read;
  const { edition, seats, rules, pace = 1, slow, turnClock = null, questionTimeout = null } = read.value;
  const made = await tables.create(typeof edition === 'string' ? edition : { file: edition }, {
    kind: 'script',
    players: seats.map(({ name, piece, bot }) => ({ name, piece: piece ?? undefined, bot: bot ?? undefined })),
    settings: { rules, pace, turnClock, questionTimeout, ...(slow && { slow }) },
  });
  if (!made.ok) return made;
  return accept({ id: made.value.table, tokens: made.value.tickets.map((ticket) => ticket?.token ?? null) });
}

const params = shapeOf(z.object({ id: z.string() }));
const seatOrOnlooker: Record<string, []>[] = [{ seat: [] }, {}];

const CREATE = {
  operationId: 'createTable',
  summary: 'Make a table and begin its game',
  headers: shapeOf(
    z.object({ 'X-Foulplay-Password': z.string().optional().describe('If the server has `--password`.') }),
  ),
  body: shapeOf(NEW_TABLE),
  response: { 201: described('TableMade', 'The table, and its tokens.'), ...refusals(400, 401, 413, 429, 503) },
};
const JOIN_LOBBY = {
  operationId: 'joinTable',
  summary: 'Take a seat in a lobby, as a program',
  body: shapeOf(JOIN),
  response: { 201: described('Joined', "The table, and the seat's token."), ...refusals(400, 404, 409, 413, 429, 503) },
};
const READ = {
  operationId: 'readTable',
  summary: "The game as the token's seat, or an onlooker, sees it",
  security: seatOrOnlooker,
  params,
  querystring: shapeOf(
    z.object({ after: z.int().min(0).optional().describe('Wait up to 25 s for `seen` to pass this.') }),
  ),
  response: {
    200: { description: 'The game.', anyOf: [typed('TableState'), typed('LobbyState')] },
    ...refusals(400, 401, 404, 409, 429, 503),
  },
};
const MOVE = {
  operationId: 'makeMove',
  summary: 'Make a move',
  description: 'Send one of `options` unchanged. One that is listed bare, such as `suggest`, needs its cards added.',
  security: [{ seat: [] }],
  params,
  body: shapeOf(KEYED_MOVE.extend({ move: z.unknown().meta(typed('SeatMove')) })),
  response: {
    200: described('TableState', 'The move, and the moves of chance that it calls for, are on disk.'),
    ...refusals(400, 401, 403, 404, 409, 413, 422, 429, 503),
  },
};
const SETUP = {
  operationId: 'readSetup',
  summary: 'The edition, house rules and seats',
  security: seatOrOnlooker,
  params,
  response: { 200: described('TableSetup', 'The set-up.'), ...refusals(401, 404, 429, 503) },
};
const RECORD = {
  operationId: 'readRecord',
  summary: 'The whole game, once it is over',
  params,
  response: { 200: described('GameRecord', 'The record.'), ...refusals(403, 404, 429, 503) },
};

export function tableRoutes(app: FastifyInstance, tables: Tables, scripts: Scripts, limits: RateLimits): void {
  app.post('/api/tables', { schema: CREATE, bodyLimit: LIMITS.messageBytes }, async (request, reply) => {
    const bytes = typeof request.body === 'string' ? request.body.length : 0;
    const address = limits.addressOf(request.raw);
    const refused =
      (await limits.checkPassword(address, passwordOf(request))) ?? (await limits.spendOnTable(address, bytes));
    return sendOutcome(reply, refused ?? (await createTable(tables, request.body)), 201);
  });

  app.post('/api/join', { schema: JOIN_LOBBY }, async (request, reply) => {
    const json = readJson(request.body);
    const asked = json.ok ? readJoin(json.value) : json;
    if (!asked.ok) return sendRefusal(reply, asked);
    const address = limits.addressOf(request.raw);
    const tooFast = await limits.spend('wrongCodes', address);
    if (tooFast) return sendRefusal(reply, tooFast);
    const joined = await scripts.join(asked.value.code, asked.value.name);
    if (joined.ok || joined.refusal.code !== 'not-found') await limits.refund('wrongCodes', address);
    return sendOutcome(reply, joined, 201);
  });

  app.get<AtTable>('/api/tables/:id', { schema: READ }, async (request, reply) => {
    const after = readAfter(request.query.after);
    if (!after.ok) return sendRefusal(reply, after);
    const onHangUp = (call: () => void): void => void reply.raw.once('close', call);
    return sendOutcome(reply, await scripts.read(request.params.id, tokenOf(request), after.value, onHangUp));
  });

  app.post<AtTable>('/api/tables/:id/moves', { schema: MOVE }, async (request, reply) => {
    const json = readJson(request.body);
    const sent = json.ok ? readKeyedMove(json.value) : json;
    return sendOutcome(reply, await scripts.move(request.params.id, tokenOf(request), sent));
  });

  app.get<AtTable>('/api/tables/:id/setup', { schema: SETUP }, async (request, reply) =>
    sendWithEdition(reply, await scripts.setup(request.params.id, tokenOf(request))),
  );

  app.get<AtTable>('/api/tables/:id/record', { schema: RECORD }, async (request, reply) =>
    sendWithEdition(reply, await scripts.record(request.params.id)),
  );
}
