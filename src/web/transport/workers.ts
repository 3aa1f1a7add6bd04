import { proxy, type Remote, wrap } from 'comlink';
import type { LocalHost, ScriptedMoves } from '../../adapters/local/local-host.js';
import { accept, type Outcome, refuse } from '../../core/refusal.js';
import type { Consultation, consult } from '../../host/bots/consult.js';
import { transportWords } from './words.js';

/** Starts a host in a worker, which lasts until `signal` aborts. */
export function startLocalHost(signal: AbortSignal, script?: ScriptedMoves): Promise<Outcome<Remote<LocalHost>>> {
  const ended = (worker: Worker): Worker => {
    signal.addEventListener('abort', () => worker.terminate());
    return worker;
  };
  // Bots get a worker of their own, so that no tap waits for one. Older Safari lets only the page start it.
  let bots: Remote<typeof consult> | undefined;
  const askBots = (consultation: Consultation): Promise<ReturnType<typeof consult>> => {
    bots ??= wrap<typeof consult>(ended(new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' })));
    return bots(consultation);
  };
  const worker = ended(new Worker(new URL('./host-worker.ts', import.meta.url), { type: 'module' }));
  const Host = wrap<typeof LocalHost>(worker);
  return new Promise((resolve) => {
    const fail = (): void => resolve(refuse('unavailable', transportWords.noWorker()));
    worker.addEventListener('error', fail);
    new Host(proxy(askBots), script).then((host) => resolve(accept(host)), fail);
  });
}
