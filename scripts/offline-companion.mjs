import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const PAGE = 'companion/CompanionPage.tsx';
const SOURCE = new URL('../src/web/pages/companion/service-worker.js', import.meta.url);

/** Every browser with service workers reads .woff2, so the older copy of each font is left out. */
const UNNEEDED = /\.woff$/;

/**
 * The files that the companion can ask for: what it and the entry import, what it alone loads later, and the styles,
 * fonts and workers that those name.
 * @param {import('vite').Rollup.OutputBundle} bundle
 * @param {import('vite').Rollup.OutputChunk} page
 */
function filesOf(bundle, page) {
  const all = Object.values(bundle);
  const entries = all.filter((file) => file.type === 'chunk' && file.isEntry).map((file) => file.fileName);
  const needed = new Set([...entries, page.fileName, ...page.dynamicImports]);
  const assets = all.filter((file) => file.type === 'asset').map((file) => file.fileName);
  for (const name of needed) {
    const file = bundle[name];
    const text = file.type === 'chunk' ? file.code : String(file.source);
    // A chunk also names the styles of every page that it can load, so its own are taken from the bundler's list.
    const named = assets.filter((asset) => !asset.endsWith('.css') && text.includes(asset.split('/').at(-1)));
    const imported = file.type === 'chunk' ? [...file.imports, ...file.viteMetadata.importedCss] : [];
    for (const other of [...named, ...imported]) needed.add(other);
  }
  const icons = assets.filter((asset) => asset.includes('favicon'));
  return [...new Set([...needed, ...icons])]
    .filter((name) => name.startsWith('assets/') && !UNNEEDED.test(name))
    .sort();
}

/**
 * A Vite plugin that writes the service worker which keeps the companion working with no network.
 * @returns {import('vite').Plugin}
 */
export function offlineCompanion() {
  return {
    name: 'offline-companion',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const page = Object.values(bundle).find((file) => file.moduleIds?.some((id) => id.endsWith(PAGE)));
        if (!page) this.error(`The build has no ${PAGE}.`);
        const files = JSON.stringify(filesOf(bundle, page).map((name) => `/${name}`));
        const html = String(bundle['index.html']?.source);
        const version = createHash('sha256').update(files).update(html).digest('hex').slice(0, 16);
        const source = `const VERSION = '${version}';\nconst FILES = ${files};\n${readFileSync(SOURCE, 'utf8')}`;
        this.emitFile({ type: 'asset', fileName: 'companion-worker.js', source });
      },
    },
  };
}
