import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { bin } from './cli.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const PACKET = 1400;

/** One slow line that all replies share. Browsers' own throttling leaves out what workers fetch. */
export interface Line {
  bitsPerSecond: number;
  roundTripMs: number;
}

/** What `foulplay site` writes, under /a/b/ on a file server with no rules. Like GitHub Pages, it gzips text. */
export async function startSite({ flags = [] as string[], line = undefined as Line | undefined } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'foulplay-'));
  const folder = join(root, 'a/b');
  execFileSync(process.execPath, [bin, 'site', '--out', folder, ...flags], { stdio: 'pipe' });
  const sent: { url: string; status: number; bytes: number }[] = [];
  let freeAt = 0;

  const server = createServer(async ({ url = '/' }, response) => {
    const path = new URL(url, 'http://site').pathname.replace(/\/$/, '/index.html');
    const type = TYPES[extname(path)];
    let body: Buffer;
    try {
      body = readFileSync(join(root, path));
    } catch {
      sent.push({ url, status: 404, bytes: 0 });
      return void response.writeHead(404).end();
    }
    if (type) body = gzipSync(body, { level: line ? 6 : 1 });
    sent.push({ url, status: 200, bytes: body.length });
    if (line) await sleep(line.roundTripMs);
    response.writeHead(200, {
      'cache-control': type === 'text/html' || path.endsWith('sw.js') ? 'no-cache' : 'max-age=600',
      ...(type && { 'content-type': type, 'content-encoding': 'gzip' }),
    });
    for (; line && body.length > 0; body = body.subarray(4 * PACKET)) {
      const part = body.subarray(0, 4 * PACKET);
      freeAt = Math.max(freeAt, performance.now() - 2) + (8000 * part.length) / line.bitsPerSecond;
      await sleep(freeAt - performance.now());
      response.write(part);
    }
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  /** As good as losing the network, for service workers too. */
  function unplug() {
    server.close();
    server.closeAllConnections();
  }
  return {
    url: `http://127.0.0.1:${port}/a/b/`,
    folder,
    sent,
    unplug,
    stop() {
      unplug();
      rmSync(root, { recursive: true, force: true });
    },
  };
}
