// Who may import whom. docs/architecture.md says why.

/** What each folder of src/ may import, besides itself and whatever those folders may. */
const IMPORTS = {
  i18n: [],
  core: ['i18n'],
  formats: ['core'],
  daily: ['core'],
  board: ['core'],
  edition: ['board', 'formats'],
  engine: ['edition'],
  solver: ['engine'],
  record: ['engine'],
  bots: ['record'],
  art: ['engine'],
  print: ['art'],
  protocol: ['bots'],
  games: ['solver', 'protocol', 'print'],
  host: ['protocol'],
  adapters: ['host'],
  lab: ['games'],
  server: ['adapters', 'games'],
  web: ['adapters', 'games', 'daily'],
  cli: ['server', 'lab', 'daily'],
};
const NODE_ONLY = ['adapters/sql', 'games/clou/speed-clue', 'lab', 'server', 'cli'];

/** Each part of the page may import those before it. */
const WEB = ['ui', 'transport', 'features', 'pages', 'app'];
/** So may each feature. */
const FEATURES = ['game', 'print', 'setup', 'rules', 'notebook', 'hint', 'table', 'lesson', 'review'];

const REGISTRIES = '^src/games/registries/';
const A_GAME = '^src/games/(?!registries/)([^/]+)/';
const SCREENS = ['^src/games/[^/]+/ui/', '^src/web/'];

const reachable = (folder) => [folder, ...IMPORTS[folder].flatMap(reachable)];
const inside = (folders) => `^src/(${[...new Set(folders)].join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const oneWay = (parent, parts) =>
  parts.slice(0, -1).map((part, index) => {
    const later = parts.slice(index + 1).map((each) => `${parent}/${each}`);
    return forbid(`${parent}/${part}-imports`, { path: inside([`${parent}/${part}`]) }, { path: inside(later) });
  });

export default {
  forbidden: [
    // A game is loaded on demand, and names the types of the registry that lists it.
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import', 'type-only'] } }),
    forbid('unresolved', {}, { couldNotResolve: true }),
    forbid('folder-without-a-rule', { path: '^src/.+/', pathNot: inside(Object.keys(IMPORTS)) }, {}),
    ...Object.keys(IMPORTS).map((folder) =>
      forbid(
        `${folder}-imports`,
        { path: inside([folder]), pathNot: SCREENS[0] },
        { path: '^src/', pathNot: [inside(reachable(folder)), REGISTRIES] },
      ),
    ),
    forbid(
      'games-only-through-registries',
      { pathNot: ['^src/games/', '^src/index.ts', '^src/cli/commands/speed-clue.ts', '^src/web/.+/games.ts$'] },
      { path: A_GAME },
    ),
    forbid('the-setter-stands-alone', { path: inside(['daily/setter']) }, { pathNot: inside(['daily/setter']) }),
    forbid('games-stay-apart', { path: A_GAME }, { path: A_GAME, pathNot: '^src/games/$1/' }),
    forbid('screens-only-in-the-page', { pathNot: SCREENS }, { path: [...SCREENS, '/node_modules/react'] }),
    forbid('a-game-uses-no-page', { path: '^src/games/' }, { path: inside(['web/pages', 'web/app', 'host']) }),
    ...oneWay('web', WEB),
    ...oneWay('web/features', FEATURES),
    forbid('pages-stay-apart', { path: '^src/web/pages/([^/]+)/' }, { path: '^src/web/pages/', pathNot: 'pages/$1/' }),
    forbid('no-node-in-the-page', { pathNot: inside(NODE_ONLY) }, { dependencyTypes: ['core'] }),
    forbid('no-server-in-the-page', { pathNot: inside(NODE_ONLY) }, { path: inside(NODE_ONLY) }),
    forbid(
      'no-dev-dependency-when-installed',
      { pathNot: SCREENS },
      { dependencyTypes: ['npm-dev'], dependencyTypesNot: ['type-only'], pathNot: '/@types/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
