import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from '../src/core/lists.js';
import { seededRandom } from '../src/core/random.js';
import { orThrow } from '../src/core/refusal.js';
import { DECKS } from '../src/solver/decks.js';
import type { Notes } from '../src/solver/notes.js';
import { LIKELIEST, solve } from '../src/solver/solve.js';
import { writeNotes } from '../src/solver/write-notes.js';
import { playedNotes, type Scene } from '../test/support/notes.js';
import { solvePlainly } from './plain-solver.js';
import { figure, heading, percentile, ratio, target } from './support.js';

const RUNS = 3;

const position = (scene: Scene, seed: number): Notes => playedNotes(scene, seededRandom(seed)).notes;

/** Games of 6 to 8 players on Clou's deck: a seat's notes after 0 to 29 turns, and an onlooker's after 0 to 10. */
const POSITIONS = range(400).map((seed) => {
  const [players, round] = [6 + (seed % 3), Math.floor(seed / 3)];
  const viewer = seed < 382 ? { turns: round % 30, me: 0 } : { turns: 5 * (round % 3), me: null };
  return position({ deck: DECKS.clou, players, ...viewer }, seed);
});

const SOLVERS = {
  plain: (notes: Notes): number => solvePlainly(notes).deals,
  defaults: (notes: Notes): number => orThrow(solve(notes)).deals,
  notebook: (notes: Notes): number => orThrow(solve(notes, { likeliest: LIKELIEST })).deals,
};

/** In milliseconds of processor time, compiling and collecting garbage included. */
interface Run {
  readonly total: number;
  readonly times: number[];
  readonly deals: number[];
}

function spent(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function measure(positions: readonly Notes[], solver: (notes: Notes) => number): Run {
  const start = spent();
  const times: number[] = [];
  const deals = positions.map((notes) => {
    const before = spent();
    const count = solver(notes);
    times.push(spent() - before);
    return count;
  });
  return { total: spent() - start, times, deals };
}

/** Each position is solved once, in a fresh process. */
function runAlone(name: keyof typeof SOLVERS): Run {
  return JSON.parse(
    spawnSync(process.execPath, [...process.execArgv, import.meta.filename, name], { encoding: 'utf8' }).stdout,
  );
}

/** The whole command: starting Node, reading, solving and printing. */
function runCommand(files: readonly string[]): Omit<Run, 'times'> {
  const meter = 'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';
  const command = ['--import', meter, join(import.meta.dirname, '../dist/cli/main.js'), 'solve', '--json', ...files];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  const { user, system } = JSON.parse(stderr);
  return {
    total: (user + system) / 1000,
    deals: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).deals),
  };
}

function compare(): void {
  heading(`Solver: ${POSITIONS.length} positions of 6 to 8 players, against plain Maps`);
  const folder = mkdtempSync(join(tmpdir(), 'foulplay-bench-'));
  const files = POSITIONS.map((notes, index) => {
    const file = join(folder, `${index}.json`);
    writeFileSync(file, writeNotes(notes, 'json'));
    return file;
  });
  const runs = range(RUNS).map(() => ({
    plain: runAlone('plain'),
    defaults: runAlone('defaults'),
    notebook: runAlone('notebook'),
    command: runCommand(files),
  }));
  rmSync(folder, { recursive: true });
  const median = (of: (run: (typeof runs)[number]) => number): number => percentile(runs.map(of), 0.5);
  for (const name of ['plain', 'defaults', 'notebook'] as const) {
    figure(
      `${name}: all the positions`,
      median((run) => run[name].total),
      'ms',
    );
    figure(
      `${name}: p99`,
      median((run) => percentile(run[name].times, 0.99)),
      'ms',
    );
  }
  figure(
    'command: all the positions',
    median(({ command }) => command.total),
    'ms',
  );
  const differing = runs.flatMap(({ plain, ...ours }) =>
    plain.deals.filter((deals, index) =>
      Object.values(ours).some((run) => !(Math.abs(deals / run.deals[index] - 1) < 1e-9)),
    ),
  );
  target('positions on which the counts differ', differing.length, '', { atMost: 0 });
  const speedUps = (name: 'defaults' | 'notebook' | 'command'): number[] =>
    runs.map((run) => run.plain.total / run[name].total);
  ratio('solve with its defaults', speedUps('defaults'), { atLeast: 10 });
  ratio('solve with the likeliest solutions, as the notebook asks', speedUps('notebook'), { atLeast: 5 });
  ratio('foulplay solve --json', speedUps('command'), { atLeast: 5 });
}

/** Each kind has 100 positions of a seat after 0 to 24 turns. */
const KINDS: Readonly<Record<string, (seed: number) => Omit<Scene, 'turns' | 'me'>>> = {
  'Clou, 6 to 8 players, unknown hand sizes': (seed) => ({ deck: DECKS.clou, players: 6 + (seed % 3), unsure: true }),
  'Clou, 6 to 8 players, 4 cards face down': (seed) => ({ deck: DECKS.clou, players: 6 + (seed % 3), faceDown: 4 }),
  'Clou, 6 to 8 players, everyone shows': (seed) => ({
    deck: DECKS.clou,
    players: 6 + (seed % 3),
    everyoneShows: true,
  }),
  'Master Detective, 6 to 10, everyone shows, unknown sizes': (seed) => ({
    deck: DECKS['master-detective'],
    players: 6 + (seed % 5),
    everyoneShows: true,
    unsure: true,
  }),
  'Master Detective, 6 to 10, one shows, unknown sizes': (seed) => ({
    deck: DECKS['master-detective'],
    players: 6 + (seed % 5),
    unsure: true,
  }),
};

function survey(): void {
  heading('Solver: other rules, with the likeliest solutions');
  for (const [name, sceneOf] of Object.entries(KINDS)) {
    const positions = range(100).map((seed) => position({ ...sceneOf(seed), turns: seed >> 2, me: 0 }, seed));
    const { times } = measure(positions, SOLVERS.notebook);
    figure(`${name}: p50`, percentile(times, 0.5), 'ms');
    figure(`${name}: p99`, percentile(times, 0.99), 'ms');
  }
}

const alone = process.argv[2];
if (alone === 'plain' || alone === 'defaults' || alone === 'notebook') {
  console.log(JSON.stringify(measure(POSITIONS, SOLVERS[alone])));
} else {
  survey();
  compare();
}
