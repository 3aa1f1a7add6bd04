import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { accept, type Outcome } from '../../core/refusal.js';
import type { Edition } from '../../edition/edition.js';
import type { LiveTable } from '../../host/table/live-table.js';
import type { Tables } from '../../host/tables.js';
import { deny } from '../../protocol/errors.js';
import { TABLE_HEADER } from '../../protocol/messages.js';
import { requestRefusalWords } from '../../protocol/words.js';
import { Album, type Picture } from '../albums.js';
import type { RateLimits } from '../rate-limits.js';
import { sendOutcome, sendRefusal } from './replies.js';

function pictureAt(table: Outcome<LiveTable>, hash: string): Outcome<Picture> {
  if (!table.ok) return table;
  const picture = Album.of(table.value.edition).pictures.find((each) => each.hash === hash);
  return picture ? accept(picture) : deny('not-found', requestRefusalWords.noSuchPicture());
}

/** The table is named in a header, not the address, so that a browser's cache serves its rematches too. */
export function pictureRoutes(app: FastifyInstance, tables: Tables, limits: RateLimits): void {
  app.get<{ Params: { hash: string } }>('/api/pictures/:hash', async ({ params, headers, raw }, reply) => {
    const id = String(headers[TABLE_HEADER]);
    let picture = pictureAt(await tables.get(id), params.hash);
    if (!picture.ok) picture = pictureAt(await tables.current(id), params.hash);
    if (!picture.ok) return sendRefusal(reply, picture);
    // The pictures of a party behind one router must not use up the requests that its moves need.
    await limits.refund('requests', limits.addressOf(raw));
    const { type, bytes } = picture.value;
    return reply.header('cache-control', 'private, max-age=31536000, immutable').type(type).send(bytes);
  });
}

/** Sends a set-up or a record. Its pictures are neither copied nor compressed again for each reader. */
export function sendWithEdition(reply: FastifyReply, outcome: Outcome<{ readonly edition: Edition }>): FastifyReply {
  const album = outcome.ok && Album.of(outcome.value.edition);
  if (!outcome.ok || !album || album.pictures.length === 0) return sendOutcome(reply, outcome);
  const text = JSON.stringify({ ...outcome.value, edition: null });
  const at = text.indexOf('"edition":null') + '"edition":'.length;
  const parts = [Buffer.from(text.slice(0, at)), album.json, Buffer.from(text.slice(at + 'null'.length))];
  reply.request.headers['x-no-compression'] = 'true';
  return reply.header('cache-control', 'no-store').type('application/json; charset=utf-8').send(Readable.from(parts));
}
