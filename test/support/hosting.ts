import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { bin } from './cli.js';
import { call } from './clients.js';
import { startServer } from './server.js';

export const TWO_SEATS = { edition: 'clou', seats: [{ name: 'Ann' }, { name: 'Bo' }] };

export const eventually = (read, timeout = 30_000) => expect.poll(read, { timeout, interval: 100 });

export const health = async (url: string) => (await call(`${url}/healthz`)).status;

export async function serverForTest(...flags: string[]) {
  const server = await startServer(...flags);
  onTestFinished(() => server.stop());
  return server;
}

export async function firstRoll(url: string) {
  const { id, tokens } = (await call(`${url}/api/tables`, { body: TWO_SEATS })).body;
  const table = `${url}/api/tables/${id}`;
  const [by] = (await call(table)).body.waiting;
  const roll = { key: 'roll', seen: 1, move: { by, type: 'roll' } };
  return { table, roll: () => call(`${table}/moves`, { token: tokens[by], body: roll }) };
}

/** The built command, running with more in its environment until the test ends. */
export function launch(args: string[], env: object = {}) {
  const child = spawn(process.execPath, [bin, ...args], { env: { ...process.env, ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  onTestFinished(async () => {
    child.kill('SIGTERM');
    await ended;
  });
  return {
    child,
    ended,
    output: () => output,
    /** Gives a server's address, once it has said all that it says at the start. */
    async ready() {
      await eventually(() => output).toContain('Press Ctrl+C');
      return /ready at (\S+)/.exec(output)[1];
    },
  };
}
