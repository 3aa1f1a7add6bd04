import { startServer } from '../../test/support/server.js';
import { figure, heading, percentile, processorMilliseconds, ratio } from '../support.js';
import { RIVAL, startRival } from './rival.js';
import { ClouTable, makeMany, type PlayedTable } from './tables.js';

const TABLES = 100;
/** A count, not a time: on a busy machine the compiler would otherwise still be at work in the rounds. */
const WARM_UP_MOVES = 120;
const ROUNDS = 21;
const ROUND_MS = 750;

interface Round {
  readonly rate: number;
  /** Of the server's processor time, for each move. */
  readonly microseconds: number;
}

async function playRound(pid: number, tables: readonly PlayedTable[]): Promise<Round> {
  const [start, used] = [performance.now(), processorMilliseconds(pid)];
  let moves = 0;
  const play = async (table: PlayedTable): Promise<void> => {
    for (; performance.now() - start < ROUND_MS; moves++) await table.move();
  };
  await Promise.all(tables.map(play));
  return {
    rate: (1000 * moves) / (performance.now() - start),
    microseconds: (1000 * (processorMilliseconds(pid) - used)) / moves,
  };
}

export async function throughput(): Promise<void> {
  heading(`Server: ${TABLES} tables of 4 sockets, moving as fast as they can`);
  const rival = await startRival();
  const server = await startServer();
  const theirs = await makeMany(TABLES, rival.makeTable);
  const ours = await makeMany(TABLES, () => ClouTable.make(server.url));
  const playBoth = async (): Promise<Round[]> => [
    await playRound(rival.pid, theirs),
    await playRound(server.pid(), ours),
  ];
  const warmUp = async (table: PlayedTable): Promise<void> => {
    for (let move = 0; move < WARM_UP_MOVES; move++) await table.move();
  };
  for (const tables of [theirs, ours]) await Promise.all(tables.map(warmUp));
  // They take short turns, so that a busy machine slows both alike.
  const rounds: Round[][] = [];
  while (rounds.length < ROUNDS) rounds.push(await playBoth());
  const sides = [
    `${RIVAL} with deltaState, a trivial game, in memory`,
    "Foul Play, Clou, on disk before it is sent (players' moves)",
  ];
  for (const [side, name] of sides.entries()) {
    const median = (key: keyof Round): number =>
      percentile(
        rounds.map((round) => round[side][key]),
        0.5,
      );
    figure(name, median('rate'), 'moves/s');
    figure('  its processor time, all threads', median('microseconds'), 'µs a move');
  }
  ratio(
    'Moves a second, against boardgame.io',
    rounds.map(([them, us]) => us.rate / them.rate),
    { atLeast: 1.5 },
  );
  ratio(
    'Moves for the same processor time',
    rounds.map(([them, us]) => them.microseconds / us.microseconds),
  );
  for (const table of [...theirs, ...ours]) table.close();
  rival.stop();
  await server.stop();
}
