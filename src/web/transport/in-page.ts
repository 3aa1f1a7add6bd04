import { proxy, type Remote, releaseProxy } from 'comlink';
import type { LocalConnection, LocalHost } from '../../adapters/local/local-host.js';
import type { Request, Update } from '../../protocol/messages.js';
import { Store } from '../ui/store.js';
import { withWords } from './known-words.js';
import { type Answer, OFFLINE, type Transport } from './transport.js';

/** The way to a table whose host runs in a worker of this page. */
export function inPageTransport(host: Remote<LocalHost>): Transport {
  const status = new Store({ online: false });
  const listeners = new Set<(update: Update) => void>();
  let connection: Promise<Remote<LocalConnection>> | null = null;
  return {
    status,
    connect() {
      if (connection) return;
      const made: Promise<Remote<LocalConnection>> = host.connect(
        proxy((update: Update) => {
          if (connection === made) for (const listener of listeners) listener(update);
        }),
      );
      connection = made;
      status.update({ online: true });
    },
    disconnect() {
      void connection?.then((remote) => remote.close().then(() => remote[releaseProxy]()));
      connection = null;
      status.update({ online: false });
    },
    async send<Sent extends Request>(request: Sent) {
      return connection ? ((await withWords(await (await connection).request(request))) as Answer<Sent>) : OFFLINE;
    },
    onUpdate(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
