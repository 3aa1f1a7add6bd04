import { MessageChannel, parentPort, workerData } from 'node:worker_threads';
import { type Endpoint, expose } from 'comlink';
import type { Commit, ServerStore } from '../../host/store.js';
import type { Written } from './batches.js';
import { sqlite } from './dialects.js';
import { SqlStore } from './sql-store.js';

export interface ThreadStore extends ServerStore {
  commitAll(json: string): Promise<Written[]>;
}

if (!parentPort) throw new Error('This module is a worker.');

const store = await SqlStore.open(sqlite(workerData)).catch((error: Error) => {
  // The driver's own kind of error would lose its message between threads.
  throw new Error(error.message);
});
const commitAll: ThreadStore['commitAll'] = (json) =>
  Promise.all(
    (JSON.parse(json) as Commit[]).map((commit) => store.commit(commit).catch((error: Error) => error.message)),
  );
const { port1, port2 } = new MessageChannel();
expose(Object.assign(store, { commitAll }), port1 as typeof port1 & Endpoint);
parentPort.postMessage(port2, [port2]);
