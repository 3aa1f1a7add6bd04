import { useCallback, useMemo, useSyncExternalStore } from 'react';

/** Too narrow for three columns. The style sheets go by the class that this sets. */
export const COMPACT = '(max-width: 1099px), (max-height: 559px)';

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const subscribe = useCallback(
    (listener: () => void) => {
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    },
    [media],
  );
  return useSyncExternalStore(subscribe, () => media.matches);
}

export function wantsStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
