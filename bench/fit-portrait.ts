// Usage: tsx bench/fit-portrait.ts [GAMES] [SEED]. Prints the likeliest `SHARP` of src/games/clou/bots/expert/portrait.ts.
import { at, range } from '../src/core/lists.js';
import { seededRandom } from '../src/core/random.js';
import { accept } from '../src/core/refusal.js';
import { BUILT_IN } from '../src/edition/built-in.js';
import { deckOf } from '../src/edition/edition.js';
import type { Assignment } from '../src/games/clou/bots/detective.js';
import { KeenMinds } from '../src/games/clou/bots/expert/keen-minds.js';
import { type Portrait, SHARP } from '../src/games/clou/bots/expert/portrait.js';
import { hardDetective } from '../src/games/clou/bots/hard/hard.js';
import { historyOf } from '../src/games/clou/bots/hard/history.js';
import { ClouPlayer } from '../src/games/clou/bots/player.js';
import { planningWayfinder } from '../src/games/clou/bots/wayfinding.js';
import type { ClouDeal } from '../src/games/clou/rules/types.js';
import { type Contestant, playGame } from '../src/lab/play.js';
import { fractionsFrom } from '../src/solver/fractions.js';
import { cardsOf } from '../src/solver/notes.js';
import type { Dealing } from '../src/solver/puzzle.js';

const [games = 200, seed = 9000] = process.argv.slice(2).map(Number);
const PLAYERS = 4;
const edition = BUILT_IN.clou;
const cards = cardsOf(deckOf(edition));

function mindsOf(assignment: Assignment, portrait: Portrait): KeenMinds {
  return new KeenMinds(assignment, historyOf(assignment.casebook), fractionsFrom(seededRandom(1)), portrait);
}

/** Each game as one seat saw it, with the true deal; and the signs that a rival gave before each turn that it took. */
const witnesses: { assignment: Assignment; dealing: Dealing }[] = [];
const turns: { signs: number[]; won: boolean }[] = [];

for (const game of range(games)) {
  const assignments: Assignment[] = [];
  const outlooks: { seat: number; round: number; first: number; minds: KeenMinds }[] = [];
  const watched: Contestant = ({ setup, seat, seeds }) => {
    const detective = (assignment: Assignment): ReturnType<typeof hardDetective> => {
      assignments[seat] = assignment;
      return hardDetective(assignment);
    };
    const bot = new ClouPlayer({ setup, seat, random: seededRandom(...seeds) }, detective, planningWayfinder, 0);
    return (decision) => {
      const move = bot.choose(decision);
      const { view } = decision;
      if (view.game === 'clou' && view.phase === 'start') {
        outlooks.push({ seat, round: view.round, first: view.first, minds: mindsOf(at(assignments, seat), SHARP) });
      }
      return accept(move);
    };
  };
  const bots = range(PLAYERS).map(() => 'hard');
  const { positions } = await playGame(
    { edition, rules: {}, bots, seed },
    game,
    bots.map(() => watched),
  );
  const { hands } = at(positions, 1).move as ClouDeal;
  const dealing = Uint8Array.from(cards, (card) => [...hands, cards].findIndex((hand) => hand.includes(card)));
  witnesses.push({ assignment: at(assignments, 0), dealing });
  outlooks.forEach(({ seat, minds }, turn) => {
    minds.replay(dealing);
    for (let later = turn + 1; later < outlooks.length && at(outlooks, later).seat !== seat; later++) {
      const rival = at(outlooks, later).seat;
      const won = later === outlooks.length - 1 && positions.at(-1)?.result?.winner === rival;
      turns.push({ signs: minds.signs(rival), won });
    }
  });
}

/** Newton's method, on one number at a time. */
function climb(numbers: number[], score: () => number, sweeps: number): void {
  const STEP = 0.1;
  for (const index of range(sweeps).flatMap(() => range(numbers.length))) {
    const start = at(numbers, index);
    const [below = 0, here = 0, above = 0] = [-STEP, 0, STEP].map((step) => {
      numbers[index] = start + step;
      return score() - (start + step) ** 2 / 8;
    });
    const bend = Math.max(2 * here - below - above, 1e-6);
    numbers[index] = start + Math.max(-1, Math.min(1, (STEP * (above - below)) / (2 * bend)));
  }
}

const logs: number[] = [];
JSON.stringify([SHARP.naming, SHARP.walking], (_, value) =>
  typeof value === 'number' ? logs.push(Math.log(value)) : value,
);
const danger = [...SHARP.danger];

function portrait(): Portrait {
  let next = 0;
  const tastes = JSON.stringify({ naming: SHARP.naming, walking: SHARP.walking });
  return {
    ...JSON.parse(tastes, (_, value) => (typeof value === 'number' ? Math.exp(at(logs, next++)) : value)),
    danger,
  };
}

function scoreOfChoices(): number {
  const tried = portrait();
  return witnesses.reduce(
    (sum, { assignment, dealing }) => sum + Math.log(mindsOf(assignment, tried).replay(dealing)),
    0,
  );
}

function scoreOfWins(): number {
  return turns.reduce((sum, { signs, won }) => {
    const odds = signs.reduce((total, sign, index) => total + sign * at(danger, index), 0);
    return sum - Math.log1p(Math.exp(won ? -odds : odds));
  }, 0);
}

climb(logs, scoreOfChoices, 4);
climb(danger, scoreOfWins, 60);
console.log(
  JSON.stringify(portrait(), (_, value) => (typeof value === 'number' ? Number(value.toPrecision(2)) : value)),
);
