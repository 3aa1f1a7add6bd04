// The page with live reload, in front of a server that restarts whenever its source changes.
import { spawn } from 'node:child_process';
import { on } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'vite';

const SERVER_PORT = '3001';

function start(args, output) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', output, 'inherit'] });
  process.on('exit', () => child.kill());
  return child;
}

const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
const compiler = start([tsc, '--project', 'tsconfig.build.json', '--watch', '--preserveWatchOutput'], 'pipe');
compiler.stdout.pipe(process.stdout);
// Its first pass writes every file, and each would restart the server.
for await (const [text] of on(compiler.stdout, 'data')) if (text.includes('Watching for file changes')) break;
const serve = ['dist/cli/main.js', 'serve', '--port', SERVER_PORT, '--data', '.cache/dev'];
start(['--watch', '--watch-preserve-output', ...serve], 'inherit');

const server = { target: `http://127.0.0.1:${SERVER_PORT}`, ws: true };
const page = await createServer({ server: { proxy: { '/api/': server, '/healthz': server, '/socket.io': server } } });
await page.listen();
page.printUrls();
