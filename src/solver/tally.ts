import { seededRandom } from '../core/random.js';
import type { Budget } from './budget.js';
import { addCells } from './count/cells.js';
import { visitParts } from './count/parts.js';
import { addSolutions, SolutionCounts } from './count/solutions.js';
import { estimateDeals } from './estimate.js';
import { fractionsFrom } from './fractions.js';
import { mapped } from './mapped.js';
import { bitCount, type Puzzle } from './puzzle.js';
import type { Narrowed } from './search.js';

export interface Tally {
  readonly exact: boolean;
  readonly deals: number;
  /** For each card and owner: the deals that put it there. */
  readonly cells: readonly Float64Array[];
  readonly solutions: SolutionCounts;
}

function blankCells({ packs, sizes }: Puzzle): Float64Array[] {
  const owners = sizes.length + 1;
  const cells = new Float64Array(packs.length * owners);
  return mapped(packs, (_, card) => cells.subarray(card * owners, (card + 1) * owners));
}

function estimated(narrowed: Narrowed): Tally {
  const { puzzle } = narrowed;
  const { deals, dealings } = estimateDeals(narrowed, fractionsFrom(seededRandom(0)));
  const solutions = new SolutionCounts(puzzle);
  const cells = blankCells(puzzle);
  for (const dealing of dealings) {
    const solution: number[] = [];
    dealing.forEach((owner, card) => {
      ((cells[card] as Float64Array)[owner] as number)++;
      if (owner === puzzle.sizes.length) solution.push(card);
    });
    solutions.add(...(solution as [number, number, number]), deals / (dealings.length + 1));
  }
  // One imaginary deal is shared among a card's possible owners, so that no cell looks certain without a proof.
  const smoothed = cells.map((row, card) => {
    const owners = puzzle.owners[card] as number;
    return row.map(
      (seen, owner) => (deals * (seen + ((owners >> owner) & 1) / bitCount(owners))) / (dealings.length + 1),
    );
  });
  return { exact: false, deals, cells: smoothed, solutions };
}

/** Counts the deals that fit, or estimates them if the budget runs out. */
export function tally(narrowed: Narrowed, withSolutions: boolean, budget: Budget): Tally {
  const cells = blankCells(narrowed.puzzle);
  const solutions = new SolutionCounts(narrowed.puzzle);
  let deals = 0;
  const exact =
    narrowed.complete &&
    visitParts(narrowed.puzzle, budget, (lattice) => {
      deals += lattice.total;
      addCells(lattice, cells);
      if (withSolutions) addSolutions(lattice, solutions);
    });
  return exact ? { exact, deals, cells, solutions } : estimated(narrowed);
}
