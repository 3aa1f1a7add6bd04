import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { type ServerStore, StorageFailure } from '../../host/store.js';
import { inBatches } from './batches.js';
import type { ThreadStore } from './sqlite-worker.js';

/** SQLite blocks while it waits for the disk, so it gets a thread of its own. */
export async function openSqlite(file: string): Promise<ServerStore> {
  const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), { workerData: file });
  const [port] = await once(worker, 'message');
  // An error in the worker is left to end the process: a restart loses nothing, and a server without storage is no use.
  const store = wrap<ThreadStore>(port);
  // JSON is quicker to make than a structured clone.
  const commits = inBatches((batch) => store.commitAll(JSON.stringify(batch)));

  /** An error's class does not cross between threads. */
  const remote = <Method extends keyof ServerStore>(method: Method): ServerStore[Method] => {
    const call = store[method];
    return ((...args: unknown[]) =>
      Reflect.apply(call, undefined, args).catch((error: Error) => {
        throw new StorageFailure(error.message);
      })) as ServerStore[Method];
  };

  return {
    commit: commits.add,
    read: remote('read'),
    edition: remote('edition'),
    revisions: remote('revisions'),
    findCode: remote('findCode'),
    notes: remote('notes'),
    saveNotes: remote('saveNotes'),
    renewLease: remote('renewLease'),
    endLease: remote('endLease'),
    sweep: remote('sweep'),
    claimAlarms: remote('claimAlarms'),
    settleAlarm: remote('settleAlarm'),
    claimNotices: remote('claimNotices'),
    settleNotice: remote('settleNotice'),
    secret: remote('secret'),
    async close() {
      commits.send();
      await remote('close')();
      await worker.terminate();
    },
  };
}

/** The copying has a thread of its own so that Ctrl+C is heard meanwhile. */
export async function backUpSqlite(file: string, copy: string): Promise<void> {
  await once(new Worker(new URL('./backup-worker.js', import.meta.url), { workerData: { file, copy } }), 'exit');
}
