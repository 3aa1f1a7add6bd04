import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../support/cli.js';
import { startServer } from '../support/server.js';

// These fixtures hold what a released version stored and gave. Never regenerate them: make the code agree.
export const fixture = (name: string) => readFileSync(join(root, 'test/fixtures', name), 'utf8');

/** A server on a copy of a released database. */
export async function serverOn(database: string) {
  const server = await startServer('--keep-finished', '36500', '--keep-unfinished', '36500');
  await server.kill('SIGTERM');
  for (const file of readdirSync(server.data)) rmSync(join(server.data, file), { recursive: true });
  copyFileSync(join(root, 'test/fixtures', database, 'foulplay.db'), join(server.data, 'foulplay.db'));
  await server.restart();
  return server;
}
