import { startServer } from '../../test/support/server.js';
import { figure, heading, percentile, target } from '../support.js';
import { RIVAL, startRival } from './rival.js';
import { ClouTable, makeMany, type PlayedTable } from './tables.js';

const TABLES = 100;
const WARM_UP_MS = 6000;
const ROUNDS = 21;
const ROUND_MS = 750;

async function movesPerSecond(tables: readonly PlayedTable[], milliseconds = ROUND_MS): Promise<number> {
  const start = performance.now();
  let moves = 0;
  const play = async (table: PlayedTable): Promise<void> => {
    for (; performance.now() - start < milliseconds; moves++) await table.move();
  };
  await Promise.all(tables.map(play));
  return (1000 * moves) / (performance.now() - start);
}

export async function throughput(): Promise<void> {
  heading(`Server: ${TABLES} tables of 4 sockets, moving as fast as they can`);
  const rival = await startRival();
  const server = await startServer();
  const theirs = await makeMany(TABLES, rival.makeTable);
  const ours = await makeMany(TABLES, () => ClouTable.make(server.url));
  for (const tables of [theirs, ours]) await movesPerSecond(tables, WARM_UP_MS);
  // They take short turns, so that a busy machine slows both alike.
  const rounds: [number, number][] = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push([await movesPerSecond(theirs), await movesPerSecond(ours)]);
  const [theirRate, ourRate] = [0, 1].map((side) =>
    percentile(
      rounds.map((rates) => rates[side]),
      0.5,
    ),
  );
  figure(`${RIVAL}, a trivial game, in memory`, theirRate, 'moves/s');
  figure("Foul Play, Clou, on disk before it is sent (players' moves)", ourRate, 'moves/s');
  target('Foul Play against boardgame.io', ourRate / theirRate, 'times', { atLeast: 1 });
  for (const table of [...theirs, ...ours]) table.close();
  rival.stop();
  await server.stop();
}
