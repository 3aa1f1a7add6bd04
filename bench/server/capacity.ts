import { setTimeout as wait } from 'node:timers/promises';
import { startServer } from '../../test/support/server.js';
import { figure, heading, percentile, target } from '../support.js';
import { ClouTable, makeMany, residentMegabytes } from './tables.js';

const TABLES = 2000;
const INTERVAL_MS = 5000;
const MOVES_EACH = 4;

export async function capacity(): Promise<void> {
  heading(`Server: ${TABLES} tables of 4 sockets, a move every ${INTERVAL_MS / 1000} s each`);
  const server = await startServer();
  const tables = await makeMany(TABLES, () => ClouTable.make(server.url));
  const start = performance.now();
  const delays: number[] = [];
  const play = async (table: ClouTable, index: number): Promise<void> => {
    for (let move = 0; move < MOVES_EACH; move++) {
      await wait(Math.max(0, start + (move + (index + 1) / TABLES) * INTERVAL_MS - performance.now()));
      const sent = performance.now();
      await table.move();
      delays.push(performance.now() - sent);
    }
  };
  await Promise.all(tables.map(play));
  const rate = (1000 * delays.length) / (performance.now() - start);
  figure('Moves made', rate, `a second, of ${(1000 * TABLES) / INTERVAL_MS} offered`);
  figure('From a move until all four seats have it, p50', percentile(delays, 0.5), 'ms');
  figure('From a move until all four seats have it, p99', percentile(delays, 0.99), 'ms');
  target("The server's resident memory", residentMegabytes(server.pid()), 'MB', { atMost: 1000 });
  await server.stop();
  for (const table of tables) table.close();
}
