import type { StorageTrouble } from '../../adapters/local/browser-store.js';
import { Store } from '../ui/store.js';

/** Set once some game of this tab is in memory alone. */
export const storageTrouble = new Store<{ readonly trouble: StorageTrouble | null }>({ trouble: null });
