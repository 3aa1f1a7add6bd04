import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { type ServerStore, StorageFailure } from '../../host/store.js';
import { inBatches } from './batches.js';

/**
 * While calls come in company they wait for more, so that more moves share each commit: a millisecond for each call
 * in the last batch, up to this. A quiet server never waits.
 */
const MOST_GATHER_MS = 10;

/** So many calls leave at once, and are written while this thread reads the next requests. */
const FULL_BATCH = 40;

/** SQLite blocks while it waits for the disk, so it gets a thread of its own. Calls cross to it in batches. */
export async function openSqlite(file: string): Promise<ServerStore> {
  const worker = new Worker(new URL('./sqlite-worker.js', import.meta.url), { workerData: file });
  await once(worker, 'message');
  let lastBatch = 0;
  let gathering: NodeJS.Timeout | undefined;
  // An error in the worker is left to end the process: a restart loses nothing, and a server without storage is no use.
  const store = wrap<ServerStore>(
    inBatches(worker, {
      schedule(post, gathered) {
        if (gathered === FULL_BATCH) post();
        else if (gathered === 1 && lastBatch > 1) gathering = setTimeout(post, Math.min(lastBatch, MOST_GATHER_MS));
        else if (gathered === 1) setImmediate(post);
      },
      pack(calls) {
        // A full batch leaves early, and its timer would cut the next one short.
        clearTimeout(gathering);
        lastBatch = calls.length;
        // JSON is quicker to make than a structured clone.
        return JSON.stringify(calls);
      },
    }),
  );

  /** An error's class does not cross between threads. */
  const remote = <Method extends keyof ServerStore>(method: Method): ServerStore[Method] => {
    const call = store[method];
    return ((...args: unknown[]) =>
      Reflect.apply(call, undefined, args).catch((error: Error) => {
        throw new StorageFailure(error.message);
      })) as ServerStore[Method];
  };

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
    claimAlarms: remote('claimAlarms'),
    settleAlarm: remote('settleAlarm'),
    claimNotices: remote('claimNotices'),
    settleNotice: remote('settleNotice'),
    secret: remote('secret'),
    async close() {
      await remote('close')();
      await worker.terminate();
    },
  };
}

/** The copying has a thread of its own so that Ctrl+C is heard meanwhile. */
export async function backUpSqlite(file: string, copy: string): Promise<void> {
  await once(new Worker(new URL('./backup-worker.js', import.meta.url), { workerData: { file, copy } }), 'exit');
}
