import { useCallback, useSyncExternalStore } from 'react';
import { afterTap } from '../ui/touch.js';
import type { TableLink, TableState } from './table-link.js';

/** News of the table is drawn when it comes, or as soon as a tap has been answered. */
export function useLinkState(link: TableLink): TableState {
  const subscribe = useCallback((listener: () => void) => link.subscribe(() => afterTap(listener)), [link]);
  return useSyncExternalStore(subscribe, link.get);
}
