import { useSyncExternalStore } from 'react';
import type { Turn } from '../../../solver/notes.js';
import { Store } from '../../ui/store.js';

/** What the open "Why?" is using. The grid and the list of turns may be in different pads, so neither owns it. */
export interface Spotlight {
  /** By `cellKey`. */
  readonly cells: readonly string[];
  /** The turns themselves, since their places may change while they are lit. */
  readonly turns: readonly Turn[];
}

export const DARK: Spotlight = { cells: [], turns: [] };

export const spotlight = new Store(DARK);

export function useSpotlight(): Spotlight {
  return useSyncExternalStore(spotlight.subscribe, spotlight.get);
}
