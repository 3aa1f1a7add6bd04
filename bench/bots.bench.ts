import { at } from '../src/core/lists.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import type { GameName } from '../src/edition/edition.js';
import type { Rules } from '../src/engine/setup.js';
import { THE_STARS_ARE_RIGHT } from '../src/games/cthluedo/rules/types.js';
import { builtInContestant, type Contestant, playGame } from '../src/lab/play.js';
import { figure, heading, percentile } from './support.js';

/** Times only real choices: forced moves and moments let pass out of turn would flatter the percentiles. */
function timed(samples: number[]): Contestant {
  return (chair) => {
    const player = builtInContestant('hard')(chair);
    return (decision) => {
      const start = performance.now();
      const answer = player(decision);
      const took = performance.now() - start;
      if (decision.waiting.includes(chair.seat) && decision.options.length > 1) samples.push(took);
      return answer;
    };
  };
}

const TABLES: readonly [GameName, string, Rules][] = [
  ['clou', 'Clou', {}],
  ['cthluedo', 'Cthluedo as written', {}],
  ['cthluedo', 'Cthluedo, The stars are right', THE_STARS_ARE_RIGHT],
];
const PLAYERS = [3, 4, 6, 8];
const GAMES = 12;

heading(`The hard bot's decisions, with one in every seat (${GAMES} games each, 3 to 8 players)`);
for (const [game, title, rules] of TABLES) {
  const samples: number[] = [];
  for (let number = 0; number < GAMES; number++) {
    const bots = new Array<string>(at(PLAYERS, number % PLAYERS.length)).fill('hard');
    const contestants = bots.map(() => timed(samples));
    await playGame({ edition: BUILT_IN[game], rules, bots, seed: 1 }, number, contestants);
  }
  figure(`${title}: p50 of ${samples.length}`, percentile(samples, 0.5), 'ms');
  figure(`${title}: p99`, percentile(samples, 0.99), 'ms');
  figure(`${title}: slowest`, percentile(samples, 1), 'ms');
}
