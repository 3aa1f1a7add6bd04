import { type Commit, StorageFailure } from '../../host/store.js';

/**
 * While commits come in company they wait for more, so that more moves share each write: a millisecond for each
 * in the last batch, up to this. A quiet server never waits.
 */
const MOST_GATHER_MS = 10;

/** So many leave at once, and are written while this thread reads the next requests. */
const FULL_BATCH = 40;

/** Whether a commit was made, or else why storage failed. */
export type Written = boolean | string;

interface Batches {
  add(commit: Commit): Promise<boolean>;
  send(): void;
}

/** Commits cross to another thread together, since the crossing costs more than what is carried. */
export function inBatches(write: (batch: readonly Commit[]) => Promise<readonly Written[]>): Batches {
  let batch: Commit[] = [];
  let answer: (written: Promise<readonly Written[]>) => void;
  let answers: Promise<readonly Written[]>;
  let lastSize = 0;
  let gathering: NodeJS.Timeout | undefined;
  const send = (): void => {
    if (batch.length === 0) return;
    // A full batch leaves early, and its timer would cut the next one short.
    clearTimeout(gathering);
    lastSize = batch.length;
    answer(write(batch));
    batch = [];
  };
  return {
    send,
    async add(commit) {
      const index = batch.push(commit) - 1;
      if (index === 0) {
        answers = new Promise((resolve) => {
          answer = resolve;
        });
        if (lastSize > 1) gathering = setTimeout(send, Math.min(lastSize, MOST_GATHER_MS));
        else setImmediate(send);
      } else if (batch.length === FULL_BATCH) send();
      const written = (await answers)[index];
      if (typeof written === 'string') throw new StorageFailure(written);
      return written === true;
    },
  };
}
