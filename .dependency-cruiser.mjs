// What each folder of src/ may import, besides itself and whatever those folders may. docs/architecture.md says why.
const IMPORTS = {
  core: [],
  board: ['core'],
  edition: ['board'],
  games: ['edition'],
  record: ['games'],
  solver: ['edition'],
  analysis: ['solver', 'record'],
  bots: ['analysis'],
  protocol: ['bots'],
  table: ['protocol'],
  art: ['games'],
  print: ['art'],
  lab: ['bots', 'art'],
  server: ['table', 'print'],
  web: ['protocol', 'print'],
  cli: ['server', 'lab'],
};
const RUN_IN_THE_PAGE = [
  'core',
  'board',
  'edition',
  'games',
  'record',
  'solver',
  'analysis',
  'bots',
  'protocol',
  'art',
  'web',
];

const reachable = (folder) => [folder, ...IMPORTS[folder].flatMap(reachable)];
const inside = (folders) => `^src/(${[...new Set(folders)].join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('unresolved', {}, { couldNotResolve: true }),
    forbid('folder-without-a-rule', { path: '^src/.+/', pathNot: inside(Object.keys(IMPORTS)) }, {}),
    ...Object.keys(IMPORTS).map((folder) =>
      forbid(`${folder}-imports`, { path: inside([folder]) }, { path: '^src/', pathNot: inside(reachable(folder)) }),
    ),
    forbid(
      'games-stay-apart',
      { path: '^src/games/(clou|cthluedo)/' },
      { path: '^src/games/.+/', pathNot: '^src/games/$1/' },
    ),
    forbid('no-node-in-the-page', { path: inside(RUN_IN_THE_PAGE) }, { dependencyTypes: ['core'] }),
    forbid(
      'no-dev-dependency-when-installed',
      { pathNot: '^src/web/' },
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
