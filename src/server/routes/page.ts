import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { deny } from '../../protocol/errors.js';
import { httpWords } from '../words.js';
import { sendRefusal } from './replies.js';

export interface Page {
  readonly folder: string;
  /** Changes whenever the page does, since its HTML names its scripts by their hashes. */
  readonly build: string;
  readonly html: string;
}

/** Null if the page has not been built. */
export function readPage(folder: string): Page | null {
  const file = join(folder, 'index.html');
  if (!existsSync(file)) return null;
  // The build names its files relative to its folder, and we send it for deeper paths too.
  const html = readFileSync(file, 'utf8').replaceAll('="./', '="/');
  const build = createHash('sha256').update(html).digest('hex').slice(0, 16);
  return { folder, build, html: html.replace('</head>', `<meta name="build" content="${build}" /></head>`) };
}

/** The page's own router decides what these mean. */
function isPageRoute(url: string): boolean {
  return !/^\/(api|assets)(\/|\?|$)|^[^?]*\.[^/?]*(\?|$)/.test(url);
}

export async function pageRoutes(app: FastifyInstance, page: Page | null): Promise<void> {
  const sendPage = (reply: FastifyReply): FastifyReply =>
    page
      ? reply.header('cache-control', 'no-cache').type('text/html; charset=utf-8').send(page.html)
      : sendRefusal(reply, deny('not-found', httpWords.notBuilt()));

  app.setNotFoundHandler((request, reply) => {
    const reads = request.method === 'GET' || request.method === 'HEAD';
    if (reads && isPageRoute(request.url)) return sendPage(reply);
    return sendRefusal(reply, deny('not-found', httpWords.noRoute()));
  });
  for (const path of ['/', '/index.html']) app.get(path, (_, reply) => sendPage(reply));
  if (!page) return;

  const assets = join(page.folder, 'assets') + sep;
  await app.register(fastifyStatic, {
    root: page.folder,
    index: false,
    wildcard: false,
    globIgnore: ['index.html', '**/*.gz'],
    preCompressed: true,
    cacheControl: false,
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith(assets) ? 'public, max-age=31536000, immutable' : 'no-cache'),
  });
}
