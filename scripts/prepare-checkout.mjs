// Brings a checkout up to date, so that `npm start` and `npm test` need no step before them. It uses Node alone,
// since nothing else may be installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILT_FROM = [
  'src',
  'editions',
  'languages',
  'scripts',
  'vite.config.ts',
  'tsconfig.build.json',
  'package-lock.json',
];

// Which native packages npm installs depends on all three.
const SYSTEM = `${process.version} ${process.platform} ${process.arch}`;
const INSTALLED_FOR = join(root, 'node_modules/.installed-for');

if (!process.features.require_module) {
  console.error(`Foul Play needs Node 20.19 or a later 20, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

function lastChange(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats) return 0;
  const inside = stats.isDirectory() ? readdirSync(join(root, path)) : [];
  return Math.max(stats.mtimeMs, ...inside.map((name) => lastChange(join(path, name))));
}

function npm(...args) {
  // Its output goes to stderr, leaving stdout to the command that the user asked for.
  const { status } = spawnSync('npm', args, {
    cwd: root,
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (status !== 0) process.exit(status ?? 1);
}

const installed = existsSync(join(root, 'node_modules/vite')) && lastChange('node_modules/.package-lock.json');
// npm's own `prepare` passes the flag. It also runs for `npx foulplay`, when a needless build would upset a running server.
const moved = existsSync(INSTALLED_FOR) && readFileSync(INSTALLED_FOR, 'utf8') !== SYSTEM;
const stale = !installed || moved || installed < lastChange('package-lock.json');
if (stale && !process.argv.includes('--installed')) {
  console.error('Installing what Foul Play needs. This takes a minute, once.');
  npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
// Only an install may change the note: `npx` runs this with the flag, and installs nothing.
if (existsSync(join(root, 'node_modules')) && !existsSync(INSTALLED_FOR)) writeFileSync(INSTALLED_FOR, SYSTEM);
if (lastChange('dist/web/index.html') < Math.max(...BUILT_FROM.map(lastChange))) {
  console.error('Building Foul Play.');
  npm('run', '--silent', 'build');
}
