import { spawnSync } from 'node:child_process';
import { range } from '../src/core/lists.js';
import { seededRandom } from '../src/core/random.js';
import { orThrow } from '../src/core/refusal.js';
import { certainties } from '../src/solver/certainties.js';
import { DECKS } from '../src/solver/decks.js';
import type { Notes } from '../src/solver/notes.js';
import { solve } from '../src/solver/solve.js';
import { numberedDeck, playedNotes, type Scene } from '../test/support/notes.js';
import { solvePlainly } from './plain-solver.js';
import { figure, heading, millisecondsOf, percentile, target } from './support.js';

const position = (scene: Scene, seed: number): Notes => playedNotes(scene, seededRandom(seed)).notes;

/** Games of 6 to 8 players on Clou's deck: a seat's notes after 0 to 29 turns, and an onlooker's after 0 to 10. */
const POSITIONS = [
  ...range(180).map((seed) =>
    position({ deck: DECKS.clou, players: 6 + (seed % 3), turns: Math.floor(seed / 6), me: 0 }, seed),
  ),
  ...range(9).map((seed) =>
    position({ deck: DECKS.clou, players: 6 + (seed % 3), turns: 5 * Math.floor(seed / 3), me: null }, seed),
  ),
];

/** Each position counts with its best time, which leaves out compiling and the machine's other work. */
const PASSES = 4;

const SOLVERS = {
  plain: (notes: Notes): number => solvePlainly(notes).deals,
  tuned: (notes: Notes): number => orThrow(solve(notes, { likeliest: 0 })).deals,
};

interface Run {
  readonly times: number[];
  readonly deals: number[];
  readonly megabytes: number;
}

function measure(solver: (notes: Notes) => number): Run {
  const before = process.resourceUsage().maxRSS;
  const deals: number[] = [];
  const times = POSITIONS.map(() => Number.POSITIVE_INFINITY);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, notes] of POSITIONS.entries()) {
      times[index] = Math.min(
        times[index],
        millisecondsOf(() => deals.splice(index, 1, solver(notes))),
      );
    }
  }
  return { times, deals, megabytes: (process.resourceUsage().maxRSS - before) / 1024 };
}

/** Peak memory belongs to a process, so each solver gets its own. */
function runAlone(name: keyof typeof SOLVERS): Run {
  const run: Run = JSON.parse(
    spawnSync(process.execPath, [...process.execArgv, import.meta.filename, name], { encoding: 'utf8' }).stdout,
  );
  figure(`${name}: p50`, percentile(run.times, 0.5), 'ms');
  figure(`${name}: p99`, percentile(run.times, 0.99), 'ms');
  figure(`${name}: peak memory above the start`, run.megabytes, 'MB');
  return run;
}

function compare(): void {
  heading(`Solver: ${POSITIONS.length} positions of 6 to 8 players, against plain Maps`);
  const [plain, tuned] = [runAlone('plain'), runAlone('tuned')];
  const sum = (times: readonly number[]): number => times.reduce((total, time) => total + time);
  const differing = plain.deals.filter((deals, index) => Math.abs(deals / tuned.deals[index] - 1) > 1e-9);
  target('positions on which the counts differ', differing.length, '', { atMost: 0 });
  for (const share of [50, 99]) {
    target(
      `speed-up at p${share}`,
      percentile(plain.times, share / 100) / percentile(tuned.times, share / 100),
      'times',
      { atLeast: 10 },
    );
  }
  target('speed-up over all the positions', sum(plain.times) / sum(tuned.times), 'times', { atLeast: 10 });
}

function survey(): void {
  const timed = (name: string, positions: readonly Notes[], work: (notes: Notes) => unknown): void => {
    const times = positions.map((notes) => millisecondsOf(() => work(notes)));
    figure(`${name}: p50`, percentile(times, 0.5), 'ms');
    figure(`${name}: slowest`, Math.max(...times), 'ms');
  };
  heading('Solver: other work');
  for (const notes of POSITIONS) solve(notes);
  timed('certain cells alone', POSITIONS, certainties);
  timed('odds and the likeliest solutions', POSITIONS, solve);
  const hardest = range(5).map((seed) =>
    position({ deck: DECKS.clou, players: 8, turns: 10 + 4 * seed, me: null, noPasses: true }, seed),
  );
  timed('an onlooker of 8 players of whom none ever passes', hardest, solve);
  const largest = range(3).map((seed) =>
    position({ deck: numberedDeck(32, 12, 12), players: 8, turns: 20 + 20 * seed, me: 0 }, seed),
  );
  timed('a seat among 8 with 56 cards, exact or estimated', largest, solve);
  figure('peak memory of the process', process.resourceUsage().maxRSS / 1024, 'MB');
}

const alone = process.argv[2];
if (alone === 'plain' || alone === 'tuned') {
  console.log(JSON.stringify(measure(SOLVERS[alone])));
} else {
  compare();
  survey();
}
