import type { Level } from '../src/bots/bot.js';
import { CHARACTERS } from '../src/bots/characters.js';
import { at, range } from '../src/core/lists.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import type { Rules } from '../src/engine/setup.js';
import { builtInContestant, type Contestant, playGame } from '../src/lab/play.js';
import { medianOf, type Row, reportShare } from './bots-row.js';
import { simulateCommand } from './simulate-command.js';
import { figure, percentile, target } from './support.js';

/** A gentle bot under the name, and so with the style, that it would have at a first table. */
function character(name: string): Contestant {
  return (chair) => {
    const seats = chair.setup.seats.map((each, seat) => (seat === chair.seat ? { ...each, name } : each));
    return builtInContestant('gentle')({ ...chair, setup: { ...chair.setup, seats } });
  };
}

const NEWCOMER: Row = {
  name: 'clou-newcomer',
  title: 'Clou: a newcomer, who plays as easy does, against three gentle',
  async run(games, seed) {
    const match = { edition: BUILT_IN.clou, rules: {}, bots: ['easy', 'gentle', 'gentle', 'gentle'], seed };
    const contestants = [builtInContestant('easy'), ...[...CHARACTERS.keys()].slice(0, 3).map(character)];
    const lengths: number[] = [];
    let wins = 0;
    for (const game of range(games)) {
      const { seating, positions, rounds } = await playGame(match, game, contestants);
      wins += Number(positions.at(-1)?.result?.winner === seating.indexOf(0));
      lengths.push(rounds);
    }
    reportShare('the newcomer wins', wins, games, { atLeast: 35 });
    reportShare('but not too often', wins, games, { atMost: 50 });
    target('median length', ...medianOf(lengths), { atLeast: 8 });
  },
};

const EXPERT_TIME: Row = {
  name: 'clou-expert-time',
  title: "Clou: the processor time of an expert's decisions, among 3 to 8 of them in one game out of 40",
  async run(games, seed) {
    const times: number[] = [];
    const timed: Contestant = (chair) => {
      const player = builtInContestant('expert')(chair);
      return (decision) => {
        const before = process.cpuUsage();
        const answer = player(decision);
        if (decision.options.length > 1) times.push(process.cpuUsage(before).user / 1000);
        return answer;
      };
    };
    for (const game of range(Math.ceil(games / 40))) {
      const bots = range(3 + (game % 6)).map(() => 'expert');
      await playGame(
        { edition: BUILT_IN.clou, rules: {}, bots, seed },
        game,
        bots.map(() => timed),
      );
    }
    figure(`p99 of ${times.length}`, percentile(times, 0.99), 'ms');
    figure('slowest', percentile(times, 1), 'ms');
  },
};

function expertRow(name: string, title: string, rules: Rules, rivals: number, atLeast: number): Row {
  return {
    name,
    title: `${title}: one expert against ${rivals} hard`,
    async run(games, seed) {
      const bots: Level[] = ['expert', ...range(rivals).map((): Level => 'hard')];
      reportShare('expert wins', at(simulateCommand('clou', bots, rules, games, seed).wins, 0), games, { atLeast });
    },
  };
}

export const CLOU_ROWS: readonly Row[] = [
  NEWCOMER,
  expertRow('clou-expert-written', 'Clou', {}, 3, 32),
  expertRow(
    'clou-expert-classic',
    'Clou, Classic',
    { accuseAfterDisproof: true, suggestWhenSummoned: true, evenHands: true },
    3,
    25,
  ),
  expertRow('clou-expert-quick', 'Clou, Quick', { noBoard: true, accuseAfterDisproof: true }, 3, 25),
  expertRow('clou-expert-two', 'Clou, For two', { faceDown: 4, evenHands: true }, 1, 50),
  EXPERT_TIME,
];
