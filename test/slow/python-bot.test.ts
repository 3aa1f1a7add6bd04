import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { orThrow } from '../../src/core/refusal.js';
import { root } from '../support/cli.js';
import { Client, call } from '../support/clients.js';
import { startServer, type TestServer } from '../support/server.js';

const BOT = join(root, 'examples/bot.py');
let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

/** `-I -S` hides every installed package, which leaves the standard library. */
const run = (wanted: string) => promisify(execFile)('python3', ['-I', '-S', BOT, wanted, server.url]);

async function recordOf({ stdout }) {
  const { body } = await call(`${server.url}/api/tables/${/\/t\/(\w+)/.exec(stdout)?.[1]}/record`);
  expect(body.moves).toHaveLength(Number(/won after (\d+) moves/.exec(stdout)?.[1]));
  return body;
}

it('is under 100 lines', () => {
  expect(readFileSync(BOT, 'utf8').split('\n').length).toBeLessThan(100);
});

it.each(['clou', 'cthluedo'])('finishes %s at a table of its own', async (game) => {
  const played = async () => (await recordOf(await run(game))).moves.some(({ by }) => by === 0);
  // Now and then another bot wins before this one's first move.
  expect((await played()) || (await played())).toBe(true);
});

it("joins a friend's lobby by its code, and plays by the friend's house rules", async () => {
  const host = new Client(server.url);
  onTestFinished(() => host.close());
  const settings = { pace: 0, rules: { noBoard: true } };
  const made = orThrow(await host.ask({ type: 'create', edition: 'clou', players: [{ name: 'Ann' }], settings }));
  await host.open(made.table, [made.tickets[0].token]);
  const playing = run(host.mirror.info.code);
  await host.until(() => host.mirror.info.players[1]?.program);
  orThrow(await host.ask({ type: 'start' }));
  orThrow(await host.ask({ type: 'finish' }));
  const { moves } = await recordOf(await playing);
  expect(moves.some(({ by }) => by === 1)).toBe(true);
});

it('says what is wrong with a code', async () => {
  await expect(run('AAAAAA')).rejects.toMatchObject({ code: 1, stderr: expect.stringMatching(/^[^\n]*code[^\n]*\n$/) });
});
