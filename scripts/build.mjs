import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';

// Whatever started the build, the page gets its libraries' small and quick forms.
process.env.NODE_ENV = 'production';
rmSync('dist', { recursive: true, force: true });
await import('./generate.mjs');
const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
execFileSync(process.execPath, [tsc, '--project', 'tsconfig.build.json'], { stdio: 'inherit' });
chmodSync('dist/cli/main.js', 0o755);
await build({ logLevel: 'warn' });
