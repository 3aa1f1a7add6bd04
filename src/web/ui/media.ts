import { useCallback, useSyncExternalStore } from 'react';

/** Too narrow for three columns. The style sheets go by the class that this sets. */
export const COMPACT = '(max-width: 1099px), (max-height: 559px)';

export function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', listener);
      return () => media.removeEventListener('change', listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

export function wantsStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
