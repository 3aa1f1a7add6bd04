import type { Budget } from './budget.js';
import { dealerOf } from './count/draw.js';
import { visitParts } from './count/parts.js';
import type { Fractions } from './fractions.js';
import type { Dealing } from './puzzle.js';
import type { Narrowed } from './search.js';
import { shufflerOf } from './shuffle.js';

/** Stirring moves between one deal and the next, for each card of the deck. */
const MOVES_PER_CARD = 4;
const WARM_UP = 40;

export function blankDealings(count: number, cards: number): Dealing[] {
  const block = new ArrayBuffer(count * cards);
  return Array.from({ length: count }, (_, index) => new Uint8Array(block, index * cards, cards));
}

/** Random deals that fit: independent and exactly distributed within the budget, and approximately so beyond it. */
export function sampleDealings(narrowed: Narrowed, count: number, fraction: Fractions, budget: Budget): Dealing[] {
  const { puzzle, complete, example } = narrowed;
  const dealings = blankDealings(count, example.length);
  let total = 0;
  const exact =
    complete &&
    visitParts(puzzle, budget, (lattice, scale) => {
      const weight = lattice.total * scale;
      total += weight;
      const deal = dealerOf(lattice, fraction);
      for (const dealing of dealings) if (fraction() * total < weight) deal(dealing);
    });
  if (exact) return dealings;
  const shuffle = shufflerOf(puzzle, fraction);
  const current = example.slice();
  shuffle(current, WARM_UP * MOVES_PER_CARD * current.length);
  for (const dealing of dealings) {
    shuffle(current, MOVES_PER_CARD * current.length);
    dealing.set(current);
  }
  return dealings;
}
