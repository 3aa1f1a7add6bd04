import type { BotMaker, Level } from '../src/bots/bot.js';
import type { Rules } from '../src/engine/setup.js';
import { CTHLUEDO_BOTS } from '../src/games/cthluedo/bots/index.js';
import { POWERS, THE_WILD_HUNT } from '../src/games/cthluedo/rules/types.js';
import { wilson } from '../src/lab/interval.js';
import { medianOf, type Row, reportShare, shareOf } from './bots-row.js';
import { type Hunts, playHunts } from './cthluedo-hunts.js';
import { figure, percentile, target } from './support.js';

const TABLES = [3, 5, 8];

/** The rules and the bots were tuned on seeds below 2,000. Each size of table has its own, so that they may be pooled. */
function play(makers: readonly BotMaker[], games: number, seed: number, rules: Rules = THE_WILD_HUNT): Promise<Hunts> {
  return playHunts(makers, rules, games, 1000 * (seed + 1) + makers.length);
}

function tableOf(players: number, level: Level): BotMaker[] {
  return new Array<BotMaker>(players).fill(CTHLUEDO_BOTS[level]);
}

/** Keeps the processor time of each real choice, in milliseconds. */
function timed(maker: BotMaker, samples: number[]): BotMaker {
  return (seat) => {
    const bot = maker(seat);
    return {
      choose(decision) {
        const before = process.cpuUsage();
        const move = bot.choose(decision);
        const { user, system } = process.cpuUsage(before);
        if (decision.waiting.includes(seat.seat) && decision.options.length > 1) samples.push((user + system) / 1000);
        return move;
      },
    };
  };
}

function between(name: string, value: number, unit: string, atLeast: number, atMost: number): void {
  target(name, value, unit, value < atLeast ? { atLeast } : { atMost });
}

function reportPowers(tables: readonly Hunts[]): void {
  for (const power of POWERS) {
    let [dealt, won, fair] = [0, 0, 0];
    for (const [index, hunts] of tables.entries()) {
      const found = hunts.powers.get(power) ?? { dealt: 0, won: 0 };
      dealt += found.dealt;
      won += found.won;
      fair += found.dealt / (TABLES[index] ?? 1);
    }
    const { low, high } = wilson(won, dealt);
    const interval = [low, high].map((bound) => ((bound * dealt) / fair).toFixed(2)).join(' to ');
    between(power, won / fair, `fair shares, 95% interval ${interval}`, 0.75, 1.25);
  }
}

const HUNT: Row = {
  name: 'wild-hunt',
  title: 'The wild hunt: tables of 3, 5 and 8 hard',
  async run(games, seed) {
    const tables: Hunts[] = [];
    for (const players of TABLES) {
      const hunts = await play(tableOf(players, 'hard'), games, seed);
      tables.push(hunts);
      reportShare(`${players} players: games won`, hunts.won, games, { atLeast: 99 });
      between('median length', ...medianOf(hunts.rounds), 8, 12);
      reportShare('turns of only a walk or a blind draw', hunts.idle, hunts.turns, { atMost: 60 });
      figure('turns of only that and a scry', ...shareOf(hunts.onlyScried, hunts.turns));
      target('median time dead, of those killed', ...medianOf(hunts.roundsDead), { atMost: 3 });
      figure('kills that do not win', hunts.kills / games, 'a game');
      figure('chants', hunts.chants / games, 'a game');
    }
    reportPowers(tables);
  },
};

/** A game without chanting is long and slow to play, so this row plays few. */
const WITHOUT: Row = {
  name: 'wild-without',
  title: 'The wild hunt less one rule: a tenth as many games between hard bots',
  async run(many, seed) {
    const games = Math.ceil(many / 10);
    const trials = [
      ['scrying', 8],
      ['spoils', 8],
      ['revenants', 8],
      ['chanting', 3],
    ] as const;
    for (const [rule, players] of trials) {
      const hunts = await play(tableOf(players, 'hard'), games, seed, {
        ...THE_WILD_HUNT,
        [rule]: undefined,
      });
      figure(`no ${rule}, ${players} players: games won`, ...shareOf(hunts.won, games));
      figure('median length', ...medianOf(hunts.rounds));
      figure('turns of only a walk or a blind draw', ...shareOf(hunts.idle, hunts.turns));
      figure('median time dead, of those killed', ...medianOf(hunts.roundsDead));
    }
  },
};

function rung(name: string, level: Level, below: Level, atLeast: number, atMost?: number): Row {
  return {
    name,
    title: `The wild hunt: one ${level} against three ${below}`,
    async run(games, seed) {
      const times: number[] = [];
      const { firstWon, rounds } = await play([timed(CTHLUEDO_BOTS[level], times), ...tableOf(3, below)], games, seed);
      const isOver = atMost !== undefined && (100 * firstWon) / games > atMost;
      reportShare(`${level} wins`, firstWon, games, isOver ? { atMost } : { atLeast });
      target('median length', ...medianOf(rounds), { atLeast: 8 });
      target(`a choice at p99, of ${times.length}`, percentile(times, 0.99), 'ms', { atMost: 250 });
    },
  };
}

export const CTHLUEDO_ROWS: readonly Row[] = [
  HUNT,
  WITHOUT,
  rung('wild-newcomer', 'easy', 'gentle', 35, 50),
  rung('wild-hard', 'hard', 'medium', 38),
  rung('wild-expert', 'expert', 'hard', 32),
];
