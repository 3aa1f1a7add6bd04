import { useCallback, useEffect, useRef, useState } from 'react';
import { note, type Progress } from '../../features/daily/casebook.js';

export type Save = (change: Partial<Progress>) => void;

/** Saves a case's progress, adding the time for which it has been in view. */
export function useClock(key: string, running: boolean): { readonly save: Save; readonly isKept: boolean } {
  const since = useRef<number | null>(null);
  const [isKept, setKept] = useState(true);
  const save = useCallback<Save>(
    (change) => {
      const spent = since.current === null ? 0 : (Date.now() - since.current) / 1000;
      if (since.current !== null) since.current = Date.now();
      setKept(note(key, ({ seconds, solvedOn }) => ({ ...change, seconds: seconds + (solvedOn ? 0 : spent) })));
    },
    [key],
  );
  useEffect(() => {
    if (!running) return undefined;
    const run = (isSeen: boolean): void => {
      if (since.current !== null) save({});
      since.current = isSeen ? Date.now() : null;
    };
    const follow = (): void => run(!document.hidden);
    follow();
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      run(false);
    };
  }, [running, save]);
  return { save, isKept };
}
