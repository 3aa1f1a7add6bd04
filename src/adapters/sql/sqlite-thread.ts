import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { StorageFailure, type Store } from '../../host/store.js';
import type { Call, Return } from './sqlite-worker.js';

/** While calls come in company they wait this long for more, so that more moves share each commit. */
const GATHER_MS = 4;

/** So many calls leave at once, and are written while this thread reads the next requests. */
const FULL_BATCH = 24;

/** SQLite blocks while it waits for the disk, so it gets a thread of its own. Calls cross to it in batches. */
export async function openSqlite(file: string): Promise<Store> {
  const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), { workerData: file });
  await once(worker, 'message');
  const waiting = new Map<number, (returned: Return) => void>();
  const calls: Call[] = [];
  let lastId = 0;
  let busy = false;

  const post = (): void => {
    if (calls.length === 0) return;
    busy = calls.length > 1;
    // JSON is quicker to make than a structured clone.
    worker.postMessage(JSON.stringify(calls.splice(0)));
  };

  const gather = (call: Call): void => {
    const gathered = calls.push(call);
    if (gathered === FULL_BATCH) post();
    else if (gathered === 1 && busy) setTimeout(post, GATHER_MS);
    else if (gathered === 1) setImmediate(post);
  };

  // An error in the worker is left to end the process: a restart loses nothing, and a server without storage is no use.
  worker.on('message', (returns: Return[]) => {
    for (const returned of returns) {
      waiting.get(returned.id)?.(returned);
      waiting.delete(returned.id);
    }
  });

  const remote = <Method extends keyof Store>(method: Method): Store[Method] =>
    ((...args: unknown[]) =>
      new Promise((resolve, reject) => {
        waiting.set(++lastId, (returned) =>
          'value' in returned ? resolve(returned.value) : reject(new StorageFailure(returned.failure)),
        );
        gather([lastId, method, args]);
      })) as Store[Method];

  return {
    commit: remote('commit'),
    read: remote('read'),
    edition: remote('edition'),
    revisions: remote('revisions'),
    findCode: remote('findCode'),
    notes: remote('notes'),
    saveNotes: remote('saveNotes'),
    renewLease: remote('renewLease'),
    endLease: remote('endLease'),
    sweep: remote('sweep'),
    async close() {
      await remote('close')();
      await worker.terminate();
    },
  };
}
