import { proxy, type Remote, wrap } from 'comlink';
import { useEffect, useState } from 'react';
import '../../../../solver/words.js';
// The worker's findings are put into words here.
import '../../analysis/review/words.js';
import type { Report, Studies } from './review-worker.js';

export interface Progress<Found> {
  readonly found: readonly Found[];
  readonly state: 'working' | 'done' | 'failed';
}

export type Study<Found> = (studies: Remote<Studies>, report: Report<Found>) => Promise<void>;

const BEGUN = { found: [], state: 'working' } as const;

/** Studies a game of Clou in a worker of its own, which is stopped as soon as nobody wants the answer. */
export function useStudy<Found>(study: Study<Found>): Progress<Found> {
  const [progress, setProgress] = useState<Progress<Found>>(BEGUN);
  useEffect(() => {
    setProgress(BEGUN);
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    let wanted = true;
    const update = (state: Progress<Found>['state'], ...more: Found[]): void => {
      if (wanted) setProgress(({ found }) => ({ found: [...found, ...more], state }));
      if (state !== 'working') worker.terminate();
    };
    worker.addEventListener('error', () => update('failed'));
    study(
      wrap(worker),
      proxy((finding) => update('working', finding)),
    ).then(
      () => update('done'),
      () => update('failed'),
    );
    return () => {
      wanted = false;
      worker.terminate();
    };
  }, [study]);
  return progress;
}
