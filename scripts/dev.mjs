// The page with live reload, in front of a server that restarts whenever its source changes.
import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { createServer } from 'vite';

const SERVER_PORT = '3001';
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const children = [
  [tsc, '--project', 'tsconfig.build.json', '--watch', '--preserveWatchOutput'],
  ['--watch', '--watch-preserve-output', 'dist/cli/main.js', 'serve', '--port', SERVER_PORT, '--data', '.cache/dev'],
].map((args) => spawn(process.execPath, args, { stdio: 'inherit' }));
process.on('exit', () => {
  for (const child of children) child.kill();
});

const server = { target: `http://127.0.0.1:${SERVER_PORT}`, ws: true };
const page = await createServer({ server: { proxy: { '/api/': server, '/healthz': server, '/socket.io': server } } });
await page.listen();
page.printUrls();
