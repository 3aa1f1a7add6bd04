import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { boardOf } from '../board/board.js';
import { range } from '../core/lists.js';
import { type Findings, Tally } from './findings.js';
import { isLevel, type Match } from './match.js';
import type { GameSummary } from './summary.js';

/** A match, and how to run it. */
export interface Trial extends Match {
  readonly games: number;
  /** How long a bot module may take over one decision. */
  readonly secondsToDecide: number;
  /** A folder that exists, to write each game's record in. */
  readonly records?: string | undefined;
  /** All that there are, by default. */
  readonly cores?: number | undefined;
}

/** Enough to spread the cost of a message, and few enough for the cores to finish together. */
const GAMES_IN_A_BATCH = 5;

/** Plays a match on all cores. `onGame` hears of each game as it ends, in no fixed order. */
export async function simulate(trial: Trial, onGame: (game: GameSummary) => void = () => {}): Promise<Findings> {
  const threads = Math.min(trial.games, trial.cores ?? availableParallelism());
  const pool = new Piscina<number[], GameSummary[]>({
    filename: new URL('./match-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    workerData: trial,
    // A worker must stay awake between batches, to pass on what its guests log.
    atomics: 'disabled',
  });
  // A worker that fails with no batch in hand is reported here, and would otherwise end the process with a trace.
  const broken = new Promise<never>((_, reject) => pool.on('error', reject));
  const tally = new Tally(boardOf(trial.edition), trial.bots.length);
  // A module may stall in every game, and its author should hear of it at the first.
  const batchSize = trial.bots.every(isLevel) ? Math.min(GAMES_IN_A_BATCH, Math.ceil(trial.games / threads)) : 1;
  let next = 0;
  const keepBusy = async (): Promise<void> => {
    while (next < trial.games) {
      const batch = range(Math.min(batchSize, trial.games - next)).map((offset) => next + offset);
      next += batch.length;
      for (const game of await pool.run(batch)) {
        tally.add(game);
        onGame(game);
      }
    }
  };
  try {
    await Promise.race([broken, Promise.all(range(2 * threads).map(keepBusy))]);
  } finally {
    next = trial.games;
    await pool.destroy();
  }
  return tally.findings();
}
