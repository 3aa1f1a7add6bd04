// Brings a checkout up to date, so that `npm start` and `npm test` need no step before them. It uses Node alone,
// since nothing else may be installed yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const BUILT_FROM = ['src', 'editions', 'scripts', 'vite.config.ts', 'tsconfig.build.json', 'package-lock.json'];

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
if (!process.argv.includes('--installed') && (!installed || installed < lastChange('package-lock.json'))) {
  console.error('Installing what Foul Play needs. This takes a minute, once.');
  npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}
if (lastChange('dist/web/index.html') < Math.max(...BUILT_FROM.map(lastChange))) {
  console.error('Building Foul Play.');
  npm('run', '--silent', 'build');
}
