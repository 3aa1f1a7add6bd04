// The browser tests are never skipped, so this finds a browser for them, installs one, or stops the run.
import { spawnSync } from 'node:child_process';
import { findChromium } from './chromium.mjs';

function run(command, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, args, { stdio: 'inherit', env, shell: process.platform === 'win32' }).status === 0;
}

if (!findChromium() && process.getuid?.() === 0) {
  console.error('Installing Chromium for the browser tests.');
  const install = (name) => run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', name);
  if (run('apt-get', 'update', '-qq')) ['chromium-headless-shell', 'chromium'].some(install);
}
if (!findChromium()) run('npx', 'playwright-core', 'install', '--no-shell', 'chromium');
if (!findChromium()) {
  console.error(
    'The tests need Chromium or Chrome, and none could be installed. Install one, or set CHROMIUM to its path.',
  );
  process.exit(1);
}
