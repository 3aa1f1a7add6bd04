/* The build puts `VERSION` and `FILES` above this: see scripts/offline-companion.mjs. */

const PREFIX = 'foulplay-companion-';
const CACHE = PREFIX + VERSION;
const PAGE = '/companion';

/** How long to wait on a network that is there but not answering. */
const PATIENCE_MS = 3000;

function kept(path) {
  return caches.match(path, { cacheName: CACHE, ignoreVary: true });
}

/** The server's page if it answers, so that an upgrade shows at once; otherwise the one that matches our files. */
async function freshPage(request) {
  const fresh = fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  return (await kept(PAGE)) ?? fresh;
}

async function dropOlderCaches() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => {
  const page = new Request(PAGE, { cache: 'reload', headers: { accept: 'text/html' } });
  const stock = caches.open(CACHE).then((cache) => cache.addAll([page, ...FILES]));
  event.waitUntil(stock.then(() => self.skipWaiting()));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(dropOlderCaches().then(() => self.clients.claim()));
});

// Only the companion's page and files named after their contents are answered here. Tables and the API never are.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin) return;
  if (request.mode === 'navigate' && pathname.replace(/\/$/, '') === PAGE) event.respondWith(freshPage(request));
  else if (FILES.includes(pathname)) event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});
