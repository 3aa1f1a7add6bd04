import type { FastifyReply } from 'fastify';
import type { Outcome, Refused } from '../../core/refusal.js';
import { ERROR_STATUS } from '../../protocol/errors.js';

const STATUSES: ReadonlyMap<string, number> = new Map(Object.entries(ERROR_STATUS));

export function sendRefusal(reply: FastifyReply, refused: Refused): FastifyReply {
  const { code, message } = refused.refusal;
  if ('retryAfter' in refused) reply.header('retry-after', refused.retryAfter);
  if (code === 'unauthorised') reply.header('www-authenticate', 'Bearer');
  return reply
    .header('cache-control', 'no-store')
    .code(STATUSES.get(code) ?? ERROR_STATUS.malformed)
    .send({ error: { code, message } });
}

export function sendOutcome(reply: FastifyReply, outcome: Outcome<unknown>, status = 200): FastifyReply {
  if (!outcome.ok) return sendRefusal(reply, outcome);
  return reply.header('cache-control', 'no-store').code(status).send(outcome.value);
}
