import { proxy, type Remote, releaseProxy } from 'comlink';
import type { LocalConnection, LocalHost } from '../../adapters/local/local-host.js';
import { accept, type Outcome } from '../../core/refusal.js';
import type { Request, Update } from '../../protocol/messages.js';
import { Store } from '../ui/store.js';
import { withWords } from './known-words.js';
import { type Answer, OFFLINE, type Transport } from './transport.js';

/** The way to a table whose host runs in a worker of this page. */
export function inPageTransport(reach: () => Promise<Outcome<Remote<LocalHost>>>): Transport {
  const status = new Store({ online: false });
  const listeners = new Set<(update: Update) => void>();
  let connection: Promise<Outcome<Remote<LocalConnection>>> | null = null;
  return {
    status,
    connect() {
      if (connection) return;
      const tell = (update: Update): void => {
        if (connection === made) for (const listener of listeners) listener(update);
      };
      const made: Promise<Outcome<Remote<LocalConnection>>> = reach().then(async (host) =>
        host.ok ? accept(await host.value.connect(proxy(tell))) : host,
      );
      connection = made;
      status.update({ online: true });
    },
    disconnect() {
      void connection?.then(async (remote) => {
        if (!remote.ok) return;
        await remote.value.close();
        remote.value[releaseProxy]();
      });
      connection = null;
      status.update({ online: false });
    },
    async send<Sent extends Request>(request: Sent) {
      const remote = (await connection) ?? OFFLINE;
      return remote.ok ? ((await withWords(await remote.value.request(request))) as Answer<Sent>) : remote;
    },
    onUpdate(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
