import { defineConfig } from 'vite';
import { commonLetters } from './scripts/common-letters.mjs';
import { gzipCopies } from './scripts/gzip-copies.mjs';
import { offline } from './scripts/offline.mjs';
import { pageChunks } from './scripts/page-chunks.mjs';
import { scriptBudget } from './scripts/script-budget.mjs';
import { siteFiles } from './scripts/site-files.mjs';

/** What a first roll can do without. */
const LATER =
  /node_modules\/(zod|yaml|qrcode|socket\.io-client|@radix-ui)\/|src\/(solver|games\/\w+\/bots|web\/pages\/(room\/)?party)\/|sound\/synth/;

export default defineConfig({
  root: 'src/web',
  // One build serves any folder of a static host. `serve` anchors the page's own addresses at its root.
  base: './',
  // The page is written for React, and drawn by Preact, which is a seventh of the size. See src/web/ui/preact.ts.
  resolve: { alias: { react: 'preact/compat', 'react-dom': 'preact/compat' } },
  plugins: [
    pageChunks(),
    commonLetters(),
    siteFiles(),
    offline(),
    gzipCopies(),
    scriptBudget([
      { name: 'The home page', module: 'home/HomePage.tsx', kilobytes: 52, without: LATER },
      { name: 'A table', module: 'room/TablePage.tsx', kilobytes: 142, without: LATER },
      {
        name: "A table's worker",
        module: 'table-worker.ts',
        kilobytes: 74,
        without: /\/zod\/|src\/(solver|games\/\w+\/bots|web\/(?!transport\/table-worker))/,
      },
    ]),
  ],
  css: { modules: { localsConvention: 'camelCaseOnly', generateScopedName: '[local]_[hash:base64:4]' } },
  worker: {
    format: 'es',
    rolldownOptions: {
      // Safari runs a worker's entry a second time if a later file imports from it, so the entry holds nothing else.
      output: {
        codeSplitting: { groups: [{ name: 'worker', tags: ['$initial'], test: (id) => !id.endsWith('-worker.ts') }] },
      },
    },
  },
  build: {
    // test/slow/oldest-browsers.test.ts looks for what a compiler cannot translate.
    target: ['ios15.4', 'safari15.4', 'firefox115', 'chrome108'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The CSP allows no fonts or scripts from data: addresses.
    assetsInlineLimit: 0,
    // The budgets above are the limits that matter; the large chunks are fetched only when used.
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
    rolldownOptions: {
      // The spreadsheet reader builds patterns that it never uses, and that older Safari cannot parse.
      treeshake: { manualPureFunctions: ['RegExp'] },
      checks: { bundlerTimings: false, moduleLevelDirective: false },
    },
  },
});
