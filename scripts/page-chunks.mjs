import { dirname, join } from 'node:path';

const WORKER = 'table-worker.ts';
const GAMES = ['clou', 'cthluedo'];

/** What a game's table shows at once. */
const tableOf = (game) =>
  new RegExp(`games/${game}/ui/(table/(screen|basics)|room/(room|sound)|finale/finale)\\.tsx?$`);

/**
 * The steps of a visit, in order. Each is one file, with what its modules need and no earlier step has, so the files
 * cannot import one another in a circle. What the table's worker needs too is set apart, as `NAME-rules`.
 */
const STEPS = [
  { name: 'shell', test: /web\/index\.html$/ },
  { name: 'home', test: /HomePage\.tsx$/ },
  { name: 'setup', test: /(SetupPage|RuleSwitch)\.tsx$/ },
  { name: 'table', test: /TablePage\.tsx$/ },
  ...GAMES.map((game) => ({ name: game, test: tableOf(game) })),
  { name: 'notebook', test: /\/Notebook\.tsx$/ },
  { name: 'dialog', test: /ui\/Dialog\.tsx$/ },
  { name: 'menus', test: /\/(TableDialogs|RoomMenu|HostRole|Ceremony|Chat|Curtain|Recap|SlowNotice)\.tsx$/ },
];

/**
 * A Vite plugin that divides the page's script into files. Left alone, a table arrives as fifty, and plain HTTP on a LAN
 * fetches only six at a time. It also builds the table's worker as a part of the page. Vite would build it apart, and a
 * first game would then fetch the message formatter, the editions and half of the rules twice.
 * @returns {import('vite').Plugin}
 */
export function pageChunks() {
  const withWorker = new Map();
  const inEveryGame = new Set();
  const groups = [
    { name: (id) => withWorker.get(id) ?? null, includeDependenciesRecursively: false },
    { name: 'shell', test: (id) => !id.endsWith(WORKER), tags: ['$initial'] },
    ...STEPS.slice(1).map(({ name, test }) => ({
      name,
      test: (id) => test.test(id) || (name === 'table' && inEveryGame.has(id)),
    })),
  ];
  return {
    name: 'page-chunks',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        rolldownOptions: { output: { codeSplitting: { groups } } },
        // Preloading takes a document, which a worker lacks.
        modulePreload: {
          resolveDependencies: (_file, files, { hostId }) => (/\/(host|\w+-rules)-/.test(hostId) ? [] : files),
        },
      },
    }),
    transform: {
      filter: { id: /transport\/workers\.ts$/ },
      handler(code, id) {
        const file = this.emitFile({ type: 'chunk', id: join(dirname(id), WORKER) });
        const address = `import.meta.ROLLUP_FILE_URL_${file}`;
        return { code: code.replace(`new URL('./${WORKER}', import.meta.url)`, address), map: null };
      },
    },
    buildEnd() {
      const reached = (test, ...kinds) => {
        const found = new Set([...this.getModuleIds()].filter((id) => test.test(id)));
        for (const id of found)
          for (const next of kinds.flatMap((kind) => this.getModuleInfo(id)[kind])) found.add(next);
        return found;
      };
      const steps = STEPS.map(({ name, test }) => ({ name, needs: reached(test, 'importedIds') }));
      const [first, ...others] = GAMES.map((game) => reached(tableOf(game), 'importedIds'));
      for (const id of first) if (others.every((needs) => needs.has(id))) inEveryGame.add(id);
      const atOnce = reached(new RegExp(WORKER), 'importedIds');
      for (const id of reached(new RegExp(WORKER), 'importedIds', 'dynamicallyImportedIds')) {
        const step = steps.find(({ needs }) => needs.has(id));
        if (step) withWorker.set(id, `${step.name}-rules`);
        // Safari runs a worker's entry a second time if a later file imports from it, so the entry holds nothing else.
        else if (atOnce.has(id) && !id.endsWith(WORKER)) withWorker.set(id, 'host');
      }
    },
    generateBundle(_options, bundle) {
      const files = new Set(Object.values(bundle).filter((file) => file.facadeModuleId?.endsWith(WORKER)));
      for (const { imports, dynamicImports, moduleIds, fileName } of files) {
        const screen = moduleIds.find((id) => /\.(tsx|css)$/.test(id));
        if (screen) this.error(`The table's worker would load ${screen}, in ${fileName}, and it has no document.`);
        for (const name of [...imports, ...dynamicImports]) files.add(bundle[name]);
      }
    },
  };
}
