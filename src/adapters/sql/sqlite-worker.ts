import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { inBatches } from './batches.js';
import { sqlite } from './dialects.js';
import { SqlStore } from './sql-store.js';

if (!parentPort) throw new Error('This module is a worker.');

const store = await SqlStore.open(sqlite(workerData)).catch((error: Error) => {
  // The driver's own kind of error would lose its message between threads.
  throw new Error(error.message);
});
const port = inBatches(parentPort, {
  schedule: (post, gathered) => gathered === 1 && process.nextTick(post),
  pack: (answers) => answers,
});
expose(store, port);
parentPort.postMessage([]);
