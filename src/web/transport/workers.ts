import { proxy, type Remote, wrap } from 'comlink';
import type { LocalHost, PageServices, ScriptedMoves } from '../../adapters/local/local-host.js';
import { accept, type Outcome, refuse } from '../../core/refusal.js';
import { storageTrouble } from './storage-trouble.js';
import type { TableWorker } from './table-worker.js';
import { transportWords } from './words.js';

export function startTableWorker(): Worker {
  return new Worker(new URL('./table-worker.ts', import.meta.url), { type: 'module' });
}

/** Starts a host in a worker, which lasts until `signal` aborts. */
export function startLocalHost(signal?: AbortSignal, script?: ScriptedMoves): Promise<Outcome<Remote<LocalHost>>> {
  const startWorker = (): Worker => {
    const worker = startTableWorker();
    signal?.addEventListener('abort', () => worker.terminate());
    return worker;
  };
  // Bots get a worker of their own, so that no tap waits for one. Older Safari lets only the page start it.
  let bots: Remote<TableWorker> | undefined;
  const page: PageServices = {
    consult(consultation) {
      bots ??= wrap<TableWorker>(startWorker());
      return bots.consult(consultation);
    },
    checkEdition: async (file) => (await import('../../edition/check/check.js')).checkEdition(file),
    warn: (trouble) => storageTrouble.update({ trouble }),
  };
  const worker = startWorker();
  return new Promise((resolve) => {
    const fail = (): void => resolve(refuse('unavailable', transportWords.noWorker()));
    worker.addEventListener('error', fail);
    new (wrap<TableWorker>(worker).LocalHost)(proxy(page), script).then((host) => resolve(accept(host)), fail);
  });
}
