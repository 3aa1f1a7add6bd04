import { useSyncExternalStore } from 'react';
import { folder } from '../ui/navigation.js';
import { Store } from '../ui/store.js';

/** The whole page is fetched only once the network has been idle for so long, so that no game waits behind it. */
const QUIET_MS = 5000;
/** Earlier releases kept the companion alone, with a worker and caches of their own. */
const OLD_WORKER = '/companion-worker.js';
const OLD_CACHES = 'foulplay-companion-';
/** The parts that the worker keeps only when it sees them used. */
const OPTIONAL = /\/(assets\/(language|noto)-|emblems\/)/;

const kept = new Store({ ready: false });

function whenQuiet(): Promise<void> {
  return new Promise((resolve) => {
    let timer = setTimeout(resolve, QUIET_MS);
    new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(resolve, QUIET_MS);
    }).observe({ type: 'resource' });
  });
}

/** What a first visit used before it had a worker, such as its language, is asked for again through the worker. */
async function keepWhatWasUsed(): Promise<void> {
  const used = performance.getEntriesByType('resource').filter(({ name }) => OPTIONAL.test(name));
  await Promise.allSettled(used.map(async ({ name }) => (await fetch(name)).blob()));
}

async function noteReadiness(): Promise<void> {
  const { active } = await navigator.serviceWorker.ready;
  // A new worker is about to take this page over, and we are called again then.
  if (!navigator.serviceWorker.controller && active?.state === 'activating') return;
  if (active?.scriptURL.endsWith(OLD_WORKER)) return;
  await keepWhatWasUsed();
  kept.update({ ready: true });
  for (const name of await caches.keys()) if (name.startsWith(OLD_CACHES)) await caches.delete(name);
}

/** Installs the service worker that keeps the page on this device. It never reloads a page. */
export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  const note = (): void => void noteReadiness().catch(() => {});
  note();
  serviceWorker.addEventListener('controllerchange', note);
  await whenQuiet();
  const registration = await serviceWorker.register(`${folder()}sw.js`);
  // The old worker keeps nothing that this page needs, so there is no reason to wait for its tabs to close.
  if (registration.active?.scriptURL.endsWith(OLD_WORKER)) takeOver(registration);
}

function takeOver(registration: ServiceWorkerRegistration): void {
  const successor = registration.installing ?? registration.waiting;
  const hurry = (): void => successor?.postMessage({ type: 'SKIP_WAITING' });
  successor?.addEventListener('statechange', hurry);
  hurry();
}

/** The worker, without waiting for a quiet moment. An older one may not know what to do with a push. */
export async function workerForPush(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register(`${folder()}sw.js`);
  takeOver(registration);
  const { installing } = registration;
  // `ready` would wait for ever for a worker that fails to install.
  const failed = new Promise<never>((_, reject) =>
    installing?.addEventListener(
      'statechange',
      () => installing.state === 'redundant' && reject(new Error('No worker')),
    ),
  );
  return Promise.race([navigator.serviceWorker.ready, failed]);
}

/** True once the page would open with no network. */
export function useOffline(): boolean {
  return useSyncExternalStore(kept.subscribe, kept.get).ready;
}
