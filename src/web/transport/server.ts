import type { Request } from '../../protocol/messages.js';
import { isStaticSite } from '../ui/navigation.js';
import { reloadOutdatedPage } from '../ui/reload.js';
import { pause } from '../ui/store.js';
import { serverReach } from './address.js';
import { socketClient, socketTransport } from './socket.js';
import { type Answer, askOnce, OFFLINE, type Transport } from './transport.js';

const PATIENCE_MS = 4000;

// Fetched while the server is surely there, since a browser never tries a failed script again.
if (typeof document === 'object' && !isStaticSite()) socketClient().catch(() => {});

/** A new way to the server that this page came from. A page that the server has outgrown reloads, between turns. */
export function serverTransport(): Transport {
  const build = document.querySelector<HTMLMetaElement>('meta[name="build"]')?.content;
  let [outdated, awaited] = [false, false];
  const transport = socketTransport(location.origin, (hello) => {
    outdated = !!build && build !== hello.build;
    if (outdated && !awaited) reloadOutdatedPage();
    serverReach.update(hello);
  });
  transport.onUpdate(({ views }) => {
    if (views?.length) awaited = views.some(({ viewer, snapshot }) => snapshot.waiting.some((seat) => seat === viewer));
    if (outdated && !awaited) reloadOutdatedPage();
  });
  return {
    ...transport,
    async send(request, patienceMs) {
      const answer = await transport.send(request, patienceMs);
      // The turn cannot be finished in words that the server no longer knows.
      if (outdated && !answer.ok && answer.refusal.code === 'malformed') reloadOutdatedPage();
      return answer;
    },
  };
}

export async function askServer<Sent extends Request>(request: Sent): Promise<Answer<Sent>> {
  return isStaticSite() ? OFFLINE : askOnce(serverTransport(), request);
}

/** Whether a server could keep a table just now. */
export async function serverAnswers(): Promise<boolean> {
  if (isStaticSite()) return false;
  const health = fetch('/healthz', { cache: 'no-store' }).catch(() => {});
  return (await Promise.race([health, pause(PATIENCE_MS)]))?.ok ?? false;
}
