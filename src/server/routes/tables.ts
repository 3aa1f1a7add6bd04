import type { FastifyInstance, FastifyRequest } from 'fastify';
import { accept, type Outcome } from '../../core/refusal.js';
import type { Scripts } from '../../host/clients/scripts.js';
import type { Tables } from '../../host/tables.js';
import { deny } from '../../protocol/errors.js';
import { LIMITS } from '../../protocol/limits.js';
import { readKeyedMove, readNewTable } from '../../protocol/schemas.js';
import { readJson } from '../json.js';
import type { RateLimits } from '../rate-limits.js';
import { sendOutcome, sendRefusal } from './replies.js';

interface AtTable {
  Params: { id: string };
  Querystring: { after?: unknown };
}

/** Null without the header. One that is not a bearer's token is a wrong token, never an onlooker. */
function tokenOf({ headers: { authorization } }: FastifyRequest): string | null {
  return authorization === undefined ? null : (/^Bearer +(\S+) *$/i.exec(authorization)?.[1] ?? '');
}

function readAfter(after: unknown): Outcome<number | undefined> {
  if (after === undefined) return accept(undefined);
  if (typeof after === 'string' && /^\d{1,15}$/.test(after)) return accept(Number(after));
  return deny('malformed', '"after" must be a whole number, 0 or more.');
}

async function createTable(tables: Tables, body: unknown): Promise<Outcome<unknown>> {
  const json = readJson(body);
  const read = json.ok ? readNewTable(json.value) : json;
  if (!read.ok) return read;
  const { edition, seats, rules, pace = 1, turnClock = null, questionTimeout = null } = read.value;
  const made = await tables.create(typeof edition === 'string' ? edition : { file: edition }, {
    kind: 'script',
    players: seats.map(({ name, piece, bot }) => ({ name, piece: piece ?? undefined, bot: bot ?? undefined })),
    settings: { rules, pace, turnClock, questionTimeout },
  });
  if (!made.ok) return made;
  return accept({ id: made.value.table, tokens: made.value.tickets.map((ticket) => ticket?.token ?? null) });
}

export function tableRoutes(app: FastifyInstance, tables: Tables, scripts: Scripts, limits: RateLimits): void {
  app.post('/api/tables', { bodyLimit: LIMITS.messageBytes }, async (request, reply) => {
    const bytes = typeof request.body === 'string' ? request.body.length : 0;
    const tooFast = await limits.spendOnTable(limits.addressOf(request.raw), bytes);
    return sendOutcome(reply, tooFast ?? (await createTable(tables, request.body)), 201);
  });

  app.get<AtTable>('/api/tables/:id', async (request, reply) => {
    const after = readAfter(request.query.after);
    if (!after.ok) return sendRefusal(reply, after);
    const onHangUp = (call: () => void): void => void reply.raw.once('close', call);
    return sendOutcome(reply, await scripts.read(request.params.id, tokenOf(request), after.value, onHangUp));
  });

  app.post<AtTable>('/api/tables/:id/moves', async (request, reply) => {
    const json = readJson(request.body);
    const sent = json.ok ? readKeyedMove(json.value) : json;
    return sendOutcome(reply, await scripts.move(request.params.id, tokenOf(request), sent));
  });

  app.get<AtTable>('/api/tables/:id/setup', async (request, reply) =>
    sendOutcome(reply, await scripts.setup(request.params.id, tokenOf(request))),
  );

  app.get<AtTable>('/api/tables/:id/record', async (request, reply) =>
    sendOutcome(reply, await scripts.record(request.params.id)),
  );
}
