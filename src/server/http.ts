import { IncomingMessage } from 'node:http';
import { finished } from 'node:stream/promises';
import compress from '@fastify/compress';
import helmet from '@fastify/helmet';
import Fastify, { type FastifyBaseLogger, type FastifyError, type FastifyInstance, type FastifyRequest } from 'fastify';
import type { Refused } from '../core/refusal.js';
import { refusalFor } from '../host/failures.js';
import type { Log } from '../host/services.js';
import { deny } from '../protocol/errors.js';
import { LIMITS } from '../protocol/limits.js';
import { BYTES_PER_REQUEST, type RateLimits } from './rate-limits.js';
import { sendRefusal } from './routes/replies.js';
import { httpWords } from './words.js';

const MOVE_BYTES = 16 * 1024;
const LINGER_MS = 5000;

/**
 * Node hands every request with `Upgrade` to Socket.IO, which drops those that are not its own. Java's client and
 * `curl --http2` offer `h2c` with ordinary requests, and expect an ordinary answer.
 */
class Incoming extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return (
      this.offersUpgrade &&
      this.headers.upgrade?.toLowerCase() === 'websocket' &&
      this.url?.startsWith('/socket.io/') === true
    );
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

/** Older Safari does not count a WebSocket as 'self'. */
function ownSockets({ headers: { host = '' } }: IncomingMessage): string {
  return /^[\w.-]+(:\d+)?$/.test(host) ? `ws://${host} wss://${host}` : "'self'";
}

/** Nothing here may assume HTTPS, since phones on a LAN have none. */
async function secureHeaders(app: FastifyInstance, https: boolean): Promise<void> {
  const self = ["'self'"];
  const none = ["'none'"];
  const directives = {
    defaultSrc: none,
    scriptSrc: self,
    styleSrc: self,
    fontSrc: self,
    workerSrc: self,
    manifestSrc: self,
    formAction: self,
    imgSrc: [...self, 'data:', 'blob:'],
    connectSrc: [...self, ownSockets],
    baseUri: none,
    frameAncestors: none,
  };
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: https && { includeSubDomains: false },
    crossOriginOpenerPolicy: https,
    originAgentCluster: false,
    xFrameOptions: { action: 'deny' },
  });
}

function explain(error: FastifyError, log: Log): Refused {
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    return deny('too-large', httpWords.tooLarge({ move: MOVE_BYTES / 1024, table: LIMITS.messageBytes / 2 ** 20 }));
  }
  return statusCode < 500 ? deny('malformed', httpWords.malformed()) : refusalFor(log, error);
}

/** Closing on a client that is still sending gives it a broken pipe instead of the refusal, so the rest is thrown away. */
async function discardBody(request: FastifyRequest): Promise<void> {
  await finished(request.raw.resume(), { signal: AbortSignal.timeout(LINGER_MS) }).catch(() => {});
}

/** A browser fetches hundreds of the page's files at once to keep them offline, which must not use up its party's moves. */
function isFree(route: string | undefined): boolean {
  return route !== undefined && /^\/(healthz$|assets\/|emblems\/)/.test(route);
}

/** An HTTP server with its guards, and no routes yet. */
export async function createHttp(log: FastifyBaseLogger, limits: RateLimits, https: boolean): Promise<FastifyInstance> {
  const app = Fastify({
    http: { IncomingMessage: Incoming as typeof IncomingMessage },
    bodyLimit: MOVE_BYTES,
    requestTimeout: 120_000,
    return503OnClosing: false,
    frameworkErrors: (error, _, reply) => void sendRefusal(reply, explain(error, log)),
  });
  await secureHeaders(app, https);
  await app.register(compress, { encodings: ['br', 'gzip'], threshold: 4096, globalDecompression: false });

  // Routes read the JSON themselves, whatever type it claims: `curl -d` claims a form.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body.toString()));

  app.addHook('onRequest', async (request, reply) => {
    if (isFree(request.routeOptions.url)) return;
    const points =
      1 + Math.floor(Math.min(Number(request.headers['content-length'] ?? 0), LIMITS.messageBytes) / BYTES_PER_REQUEST);
    const tooFast = await limits.spend('requests', limits.addressOf(request.raw), points);
    if (!tooFast) return;
    await discardBody(request);
    await sendRefusal(reply, tooFast);
  });
  // The route, never the address or the headers, which may hold a token.
  app.addHook('onResponse', (request, reply, done) => {
    const { method, routeOptions } = request;
    log.debug({ method, route: routeOptions.url, status: reply.statusCode, ms: reply.elapsedTime }, 'request');
    done();
  });
  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    if (error.statusCode === 413) await discardBody(request);
    return sendRefusal(reply, explain(error, log));
  });
  return app;
}
