import { parentPort, workerData } from 'node:worker_threads';
import type { Store } from '../../host/store.js';
import { sqlite } from './dialects.js';
import { SqlStore } from './sql-store.js';

export type Call = readonly [id: number, method: keyof Store, args: unknown[]];
export type Return = { readonly id: number } & ({ readonly value: unknown } | { readonly failure: string });

const store = await SqlStore.open(sqlite(workerData)).catch((error: Error) => {
  // The driver's own kind of error would lose its message between threads.
  throw new Error(error.message);
});
const returns: Return[] = [];

function send(returned: Return): void {
  if (returns.push(returned) === 1) process.nextTick(() => parentPort?.postMessage(returns.splice(0)));
}

parentPort?.on('message', (json: string) => {
  const calls: Call[] = JSON.parse(json);
  for (const [id, method, args] of calls) {
    Reflect.apply(store[method], store, args).then(
      (value: unknown) => send({ id, value }),
      (error: Error) => send({ id, failure: String(error.cause ?? error) }),
    );
  }
});
parentPort?.postMessage([]);
