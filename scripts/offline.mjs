import { readFileSync } from 'node:fs';
import { VitePWA } from 'vite-plugin-pwa';
import { APP_ICONS } from './site-files.mjs';

/** Large parts that few people need. They are kept once they have been used. */
const ON_FIRST_USE = ['**/noto-*', '**/language-*'];

/** The functions in here are copied into the worker as text, so they can name nothing outside themselves. */
const PAGE = {
  urlPattern: ({ request, url }) =>
    request.mode === 'navigate' && !/^\/(api\/|healthz)|\.(?!html$)\w+$/.test(url.pathname),
  // The host's page if it answers, so that an upgrade shows at once; otherwise the one that matches our files.
  handler: 'NetworkFirst',
  options: {
    networkTimeoutSeconds: 3,
    plugins: [
      {
        cacheWillUpdate: async () => null,
        cachedResponseWillBeUsed: () => caches.match('index.html', { ignoreSearch: true, ignoreVary: true }),
        // A proxy answers for a server that is down.
        fetchDidSucceed: async ({ response }) =>
          response.status < 500 ? response : Promise.reject(new Error(`The host answered ${response.status}.`)),
      },
    ],
  },
};

const USED_FILES = {
  urlPattern: ({ sameOrigin, url }) => sameOrigin && /\/(assets|emblems)\/[^/]+$/.test(url.pathname),
  handler: 'CacheFirst',
  options: {
    cacheName: 'foulplay-used',
    expiration: { maxEntries: 1000, purgeOnQuotaError: true },
    // A newer page may be running under this worker. Its files are kept by the worker that waits to take over.
    plugins: [{ handlerDidError: ({ request }) => caches.match(request, { ignoreVary: true }) }],
  },
};

const PUSH_HANDLERS = 'push-handlers.js';

const pushHandlers = {
  name: 'push-handlers',
  generateBundle() {
    const source = readFileSync(new URL(PUSH_HANDLERS, import.meta.url), 'utf8').replace('ICON', APP_ICONS[0].src);
    this.emitFile({ type: 'asset', fileName: PUSH_HANDLERS, source });
  },
};

/** The manifest, and a service worker that keeps the whole page. A new one waits until every tab has closed. */
export function offline() {
  const worker = VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Foul Play',
      short_name: 'Foul Play',
      description: 'Clou and Cthluedo: two murder games to play with friends or against bots.',
      theme_color: '#1c1216',
      background_color: '#1c1216',
      categories: ['games'],
      icons: APP_ICONS.flatMap(({ side, src }) =>
        ['any', 'maskable'].map((purpose) => ({ src, sizes: `${side}x${side}`, type: 'image/png', purpose })),
      ),
    },
    workbox: {
      globPatterns: ['**/*'],
      globIgnores: ['**/*.gz', 'manifest.webmanifest', ...ON_FIRST_USE],
      maximumFileSizeToCacheInBytes: 4 * 2 ** 20,
      importScripts: [PUSH_HANDLERS],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
      sourcemap: false,
      directoryIndex: null,
      navigateFallback: null,
      runtimeCaching: [PAGE, USED_FILES],
    },
  });
  return [pushHandlers, worker];
}
