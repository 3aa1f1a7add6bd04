import { useEffect, useState } from 'react';

/** Installs the service worker that keeps the companion on this device. True once it has. */
export function useOffline(): boolean {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    if (!('serviceWorker' in navigator) || import.meta.env.DEV) return;
    const { serviceWorker } = navigator;
    // Registering fails with no network, which is just when an earlier visit's worker is doing its job.
    serviceWorker.register('/companion-worker.js').catch(() => undefined);
    void serviceWorker.ready.then(() => setReady(true));
  }, []);
  return ready;
}
