import { setTimeout as wait } from 'node:timers/promises';
import { inGroupsOf, range } from '../../src/core/lists.js';
import { orThrow } from '../../src/core/refusal.js';
import { checkEdition } from '../../src/edition/check/check.js';
import type { Edition } from '../../src/edition/edition.js';
import { startServer, type TestServer } from '../../test/support/server.js';
import { figure, heading, percentile, ratio, target } from '../support.js';
import { ClouTable, residentMegabytes } from './tables.js';

const USUAL_MOVES = 300;

/** 56 cards, and twelve one-cell rooms along the edges of a 26 by 26 board with nothing else on it. */
function hostileEdition(): Edition {
  const rows = range(26).map(() => Array<string>(26).fill('.'));
  for (const room of range(12)) {
    const [edge, inside] = room < 6 ? [0, 1] : [25, 24];
    rows[edge][(room % 6) * 5] = String.fromCharCode(65 + room);
    rows[inside][(room % 6) * 5] = String.fromCharCode(97 + room);
  }
  const pack = (name: string, size: number): string[] => range(size).map((index) => `${name} ${index + 1}`);
  const cards = { suspects: pack('Suspect', 32), weapons: pack('Weapon', 12), rooms: pack('Room', 12) };
  const board = rows.map((row) => row.join('')).join('\n');
  return orThrow(checkEdition({ format: 1, game: 'clou', title: 'Wide open', ...cards, board }));
}

async function timed(work: () => Promise<void>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** How long each move takes at an ordinary table of the same server while something else goes on. */
async function bystandersDelays(server: TestServer, work: () => Promise<void>): Promise<number[]> {
  const bystander = await ClouTable.make(server.url);
  const delays: number[] = [];
  let working = true;
  const done = work().finally(() => (working = false));
  for (; working; await wait(10)) delays.push(await timed(() => bystander.move()));
  await done;
  bystander.close();
  return delays;
}

export async function lengthOfGame(): Promise<void> {
  heading('Server: the cost of a move as a game grows');
  const server = await startServer();
  const old = await ClouTable.make(server.url);
  while (old.seen < 10 * USUAL_MOVES) await old.move();
  const young = await ClouTable.make(server.url);
  const [early, late]: number[][] = [[], []];
  while (young.seen < USUAL_MOVES) {
    early.push(await timed(() => young.move()));
    late.push(await timed(() => old.move()));
  }
  figure(`Median move among the first ${USUAL_MOVES}`, percentile(early, 0.5), 'ms');
  figure(`Median move after ${10 * USUAL_MOVES}`, percentile(late, 0.5), 'ms');
  const medians = (times: number[]): number[] => inGroupsOf(20, times).map((some) => percentile(some, 0.5));
  ratio(
    'Late against early',
    medians(late).map((time, run) => time / medians(early)[run]),
    { atMost: 1.25 },
  );
  await server.stop();
}

async function hostileTable(moves: number): Promise<{ server: TestServer; table: ClouTable }> {
  heading(`Server: 8 players, 56 cards and a wide-open 26 by 26 board, for ${moves} moves`);
  const server = await startServer();
  const table = await ClouTable.make(server.url, 8, hostileEdition());
  const duringPlay = await bystandersDelays(server, async () => {
    while (table.seen < moves) await table.move();
  });
  table.close();
  await server.restart();
  const afterRestart = await bystandersDelays(server, async () => {
    figure('Replaying it after a restart, and catching up eight seats', await timed(() => table.open()), 'ms');
    figure('Eight bots taking it over and finishing it', await timed(() => table.letBotsFinish()), 'ms');
  });
  const delays = [...duringPlay, ...afterRestart];
  figure('A move at another table meanwhile, p50', percentile(delays, 0.5), 'ms');
  figure('A move at another table meanwhile, at worst', Math.max(...delays), 'ms');
  target("The server's resident memory", residentMegabytes(server.pid()), 'MB', { atMost: 512 });
  return { server, table };
}

async function timeReopening({ server, table }: { server: TestServer; table: ClouTable }): Promise<number> {
  table.close();
  await server.restart();
  return timed(() => table.open());
}

export async function hostileTables(): Promise<void> {
  const usual = await hostileTable(USUAL_MOVES);
  const tenfold = await hostileTable(10 * USUAL_MOVES);
  const ratios: number[] = [];
  while (ratios.length < 3) ratios.push((await timeReopening(tenfold)) / (await timeReopening(usual)));
  ratio('The time to replay ten times the moves', ratios, { atMost: 12 });
  for (const { server, table } of [usual, tenfold]) {
    table.close();
    await server.stop();
  }
}
