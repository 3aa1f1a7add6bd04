import { at } from '../core/lists.js';
import { dealerOf } from './count/draw.js';
import { visitParts } from './count/parts.js';
import type { Fractions } from './fractions.js';
import { type Clause, type Dealing, everyHand, isSingle, type Puzzle, satisfies } from './puzzle.js';
import { blankDealings } from './sample.js';
import { type Narrowed, narrowDown } from './search.js';
import { shufflerOf } from './shuffle.js';

const POPULATION = 3000;

/** Stirring moves for the whole estimate, shared among its stages. */
const MOVES = 15_000_000;

/** The puzzle with only its known cards, which can be counted by formula. */
function loosened(puzzle: Puzzle): Puzzle {
  const anyone = everyHand(puzzle.sizes.length + 1);
  return { ...puzzle, owners: puzzle.owners.map((mask) => (isSingle(mask) ? mask : anyone)), clauses: [] };
}

function firstPopulation(loose: Puzzle, fraction: Fractions): { deals: number; dealings: Dealing[] } {
  const unlimited = { steps: Number.POSITIVE_INFINITY };
  const population = { deals: 0, dealings: blankDealings(POPULATION, loose.packs.length) };
  visitParts((narrowDown(loose, unlimited) as Narrowed).puzzle, unlimited, (lattice) => {
    population.deals = lattice.total;
    population.dealings.forEach(dealerOf(lattice, fraction));
  });
  return population;
}

/**
 * Sequential Monte Carlo. A population of random deals meets the notes one demand at a time. The share that
 * survives each scales the count; copies of the survivors fill the gaps, and all are shuffled.
 */
export function estimateDeals(
  { puzzle, example }: Narrowed,
  fraction: Fractions,
): { deals: number; dealings: Dealing[] } {
  let met = loosened(puzzle);
  const population = firstPopulation(met, fraction);
  const placings = puzzle.owners
    .map((owners, card): Clause => ({ cards: [card], owners }))
    .filter(({ owners }, card) => owners !== met.owners[card]);
  const stages = [...placings, ...puzzle.clauses];
  const moves = Math.ceil(MOVES / POPULATION / Math.max(1, stages.length));
  for (const stage of stages) {
    met = placings.includes(stage)
      ? { ...met, owners: met.owners.map((owners, card) => (card === at(stage.cards, 0) ? stage.owners : owners)) }
      : { ...met, clauses: [...met.clauses, stage] };
    const survivors = population.dealings.filter((dealing) => satisfies(dealing, stage));
    population.deals *= Math.max(0.5, survivors.length) / POPULATION;
    const shuffle = shufflerOf(met, fraction);
    for (const dealing of population.dealings) {
      if (!satisfies(dealing, stage)) dealing.set(survivors[Math.floor(fraction() * survivors.length)] ?? example);
      shuffle(dealing, moves);
    }
  }
  return { ...population, deals: Math.max(1, Math.round(population.deals)) };
}
