import type { Budget } from '../budget.js';
import { isSingle, lowestBit, type Puzzle, restricted } from '../puzzle.js';
import { narrowDown } from '../search.js';
import { buildLattice, type Lattice } from './lattice.js';
import { type Plan, planCount } from './plan.js';

function busiestCard({ order, demands }: Plan): number {
  const uses = order.map((card) => demands.flat().filter(({ cards }) => cards.includes(card)).length);
  return order[uses.indexOf(Math.max(...uses))] as number;
}

/** The weight of the cards whose owner is known, which the lattice leaves out. */
function settledWeight({ owners, weights }: Puzzle): number {
  return owners.reduce((all, mask, card) => all * (isSingle(mask) ? (weights?.[card]?.[lowestBit(mask)] ?? 1) : 1), 1);
}

/**
 * Visits lattices that hold every deal of a narrowed puzzle once, each with the factor that scales its weights.
 * There is one lattice unless it would take too much memory; then the deals are split by who has one card.
 * False if the budget ran out.
 */
export function visitParts(puzzle: Puzzle, budget: Budget, visit: (lattice: Lattice, scale: number) => void): boolean {
  const plan = planCount(puzzle);
  const lattice = buildLattice(plan, budget);
  if (lattice) {
    visit(lattice, settledWeight(puzzle));
    return true;
  }
  if (budget.steps < 0) return false;
  const card = busiestCard(plan);
  for (let owners = puzzle.owners[card] as number; owners !== 0; owners &= owners - 1) {
    const part = narrowDown(restricted(puzzle, card, owners & -owners), budget);
    if (part === 'no') continue;
    if (part === 'unknown' || !part.complete || !visitParts(part.puzzle, budget, visit)) return false;
  }
  return true;
}
