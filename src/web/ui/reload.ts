import { stored } from './storage.js';

const PATIENCE_MS = 30_000;

const lastReload = stored({
  name: 'reloaded',
  version: 1,
  fallback: 0,
  read: (data) => (typeof data === 'number' ? data : undefined),
});

/** Fetches the server's current page. False if that was just tried, so a stale cache cannot cause a loop. */
export function reloadOutdatedPage(): boolean {
  if (Math.abs(Date.now() - lastReload.get()) < PATIENCE_MS || !lastReload.set(Date.now())) return false;
  location.reload();
  return true;
}
