import { useEffect, useState } from 'react';
import type { Finding, Study } from './review-worker.js';

export interface Progress<Found> {
  readonly found: readonly Found[];
  readonly state: 'working' | 'done' | 'failed';
}

const BEGUN = { found: [], state: 'working' } as const;

/** Studies a game of Clou in a worker of its own, which is stopped as soon as nobody wants the answer. */
export function useStudy<Of extends Study>({ record, seat }: Of): Progress<Finding<Of>> {
  const [progress, setProgress] = useState<Progress<Finding<Of>>>(BEGUN);
  useEffect(() => {
    setProgress(BEGUN);
    const worker = new Worker(new URL('./review-worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Finding<Of> | null>) => {
      if (data === null) worker.terminate();
      setProgress(({ found }) =>
        data === null ? { found, state: 'done' } : { found: [...found, data], state: 'working' },
      );
    });
    worker.addEventListener('error', () => setProgress(({ found }) => ({ found, state: 'failed' })));
    worker.postMessage({ record, seat });
    return () => worker.terminate();
  }, [record, seat]);
  return progress;
}
