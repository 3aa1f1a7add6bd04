import { range } from '../../../../core/lists.js';
import { seededRandom } from '../../../../core/random.js';
import { solutionCards, solutionKey } from '../../../../solver/count/solutions.js';
import { type Sample, sampleOf } from '../../../../solver/forecast.js';
import { type Fractions, fractionsFrom } from '../../../../solver/fractions.js';
import type { Dealing, Puzzle } from '../../../../solver/puzzle.js';
import { sampleDealings } from '../../../../solver/sample.js';
import type { Narrowed } from '../../../../solver/search.js';
import type { Cards } from '../casebook.js';
import type { Assignment } from '../detective.js';
import { type History, historyOf } from './history.js';
import { withHunches } from './hunches.js';
import { Minds } from './minds.js';

export interface Beliefs {
  readonly history: History;
  /** Imagined deals, each weighed by how well it explains the rivals' suggestions. */
  readonly sample: Sample;
  readonly likeliest: Cards;
  /** That the likeliest is the solution. */
  readonly chance: number;
  /** For each seat: that it wins on its next turn. */
  readonly threats: readonly number[];
  /** That no rival does. */
  readonly survival: number;
}

const DEALS = 400;

/** Beyond this many steps of counting, deals are drawn by stirring instead. */
const COUNTING_STEPS = 300_000;

/** So many imaginary deals speak against the likeliest solution, lest a few heavy ones make it look sure. */
const DOUBTING_DEALS = 1;

function hunchWeight({ weights = [] }: Puzzle, dealing: Dealing): number {
  let weight = 1;
  for (let card = 0; card < weights.length; card++) weight *= weights[card]?.[dealing[card] as number] ?? 1;
  return weight;
}

function likeliestOf({ solutions, weights }: Sample): Pick<Beliefs, 'likeliest' | 'chance'> {
  const chances = new Map<number, number>();
  let [best, most, squares] = [0, -1, 0];
  weights.forEach((weight, deal) => {
    const key = solutionKey(
      solutions[3 * deal] as number,
      solutions[3 * deal + 1] as number,
      solutions[3 * deal + 2] as number,
    );
    const chance = (chances.get(key) ?? 0) + weight;
    chances.set(key, chance);
    squares += weight * weight;
    if (chance > most) [best, most] = [key, chance];
  });
  return { likeliest: solutionCards(best), chance: most / (1 + DOUBTING_DEALS * squares) };
}

/** How rivals are read. */
export interface Reading {
  minds(history: History, fraction: Fractions): Minds;
  /** Powers, from 0 to 1, to which the hunches and the replays' verdicts are raised. */
  readonly hunches: number;
  readonly trust: number;
}

function plainReading({ casebook, onBoard }: Assignment): Reading {
  return { minds: (history, fraction) => new Minds(casebook, history, onBoard, fraction), hunches: 1, trust: 1 };
}

export function beliefsOf(
  assignment: Assignment,
  logic: Narrowed,
  deals: number = DEALS,
  reading: Reading = plainReading(assignment),
): Beliefs {
  const { casebook, onBoard } = assignment;
  // Seeded by what is known, so that a bot rebuilt in the middle of a turn holds the same beliefs.
  const fraction = fractionsFrom(seededRandom(casebook.revision, ...casebook.hand));
  const history = historyOf(casebook);
  const leaning = withHunches(casebook, logic, history, onBoard, reading.hunches);
  const dealings = sampleDealings(leaning, deals, fraction, { steps: COUNTING_STEPS });
  const minds = reading.minds(history, fraction);
  const rivals = range(casebook.players).filter((seat) => seat !== casebook.seat && !casebook.out.has(seat));
  const threats = range(casebook.players).map(() => 0);
  const weights = new Float64Array(deals);
  let [total, survival] = [0, 0];
  dealings.forEach((dealing, deal) => {
    const weight = Math.max(
      minds.replay(dealing) ** reading.trust / hunchWeight(leaning.puzzle, dealing),
      Number.MIN_VALUE,
    );
    let survives = weight;
    for (const seat of rivals) {
      const threat = minds.threat(seat);
      (threats[seat] as number) += weight * threat;
      survives *= 1 - threat;
    }
    weights[deal] = weight;
    total += weight;
    survival += survives;
  });
  const sample = sampleOf(
    logic.puzzle,
    dealings,
    weights.map((weight) => weight / total),
  );
  return {
    history,
    sample,
    ...likeliestOf(sample),
    threats: threats.map((threat) => threat / total),
    survival: survival / total,
  };
}
