import { isSingle, lowestBit } from '../puzzle.js';
import { OWNER_BITS, OWNER_MASK } from './fields.js';
import type { Lattice, Layer } from './lattice.js';

function sumForward(
  layer: Layer,
  reach: Float64Array,
  next: Float64Array,
  ways: Float64Array,
  row: Float64Array,
): void {
  const { starts, edges, weights } = layer;
  for (let state = 0; state + 1 < starts.length; state++) {
    const here = reach[state] as number;
    for (let edge = starts[state] as number, end = starts[state + 1] as number; edge < end; edge++) {
      const packed = edges[edge] as number;
      const weight = here * (weights[packed & OWNER_MASK] as number);
      (next[packed >> OWNER_BITS] as number) += weight;
      (row[packed & OWNER_MASK] as number) += weight * (ways[packed >> OWNER_BITS] as number);
    }
  }
}

/** For each set of packs that the envelope may need: each hand's share of the tail's other cards, and last the deals. */
function sumFinals({ plan, ways, finalNeeds, arena }: Lattice, reach: Float64Array): Float64Array {
  const needs = arena.integers(plan.needs.length);
  const sums = arena.floats(8 * needs.length);
  const envelope = needs.length - 1;
  const final = ways[ways.length - 1] as Float64Array;
  for (let state = 0; state < final.length; state++) {
    const weight = (reach[state] as number) * (final[state] as number);
    const row = finalNeeds(state, needs) * needs.length;
    (sums[row + envelope] as number) += weight;
    const share = weight / Math.max(1, plan.tail.cards.length - (needs[envelope] as number));
    for (let hand = 0; hand < envelope; hand++) (sums[row + hand] as number) += share * (needs[hand] as number);
  }
  return sums;
}

/** The tail's cards differ only in pack and in whether they may be in the envelope, so they share a few sums. */
function addTail({ plan }: Lattice, sums: Float64Array, cells: readonly Float64Array[]): void {
  const envelope = plan.needs.length - 1;
  for (const card of plan.tail.cards) {
    const pack = plan.puzzle.packs[card] as number;
    const candidates = plan.tail.candidates[pack] as number[];
    const row = cells[card] as Float64Array;
    const chance = candidates.includes(card) ? 1 / candidates.length : 0;
    for (let packs = 0; packs < 8; packs++) {
      const first = packs * (envelope + 1);
      if (sums[first + envelope] === 0) continue;
      const chosen = (packs >> pack) & 1 ? chance : 0;
      (row[envelope] as number) += chosen * (sums[first + envelope] as number);
      for (let hand = 0; hand < envelope; hand++)
        (row[hand] as number) += (1 - chosen) * (sums[first + hand] as number);
    }
  }
}

/** Adds to each card's row the number of the lattice's deals that give it to each owner. */
export function addCells(lattice: Lattice, cells: readonly Float64Array[]): void {
  const { plan, layers, ways, total, arena } = lattice;
  plan.puzzle.owners.forEach((mask, card) => {
    if (isSingle(mask)) ((cells[card] as Float64Array)[lowestBit(mask)] as number) += total;
  });
  const widest = ways.reduce((most, { length }) => Math.max(most, length), 0);
  let reach = arena.floats(widest).fill(1, 0, 1);
  let next = arena.floats(widest);
  const sums = arena.floats(plan.needs.length);
  for (let step = 0; step < layers.length; step++) {
    const layer = layers[step] as Layer;
    const after = ways[step + 1] as Float64Array;
    sumForward(layer, reach, next.fill(0, 0, after.length), after, sums.fill(0));
    const row = cells[layer.card] as Float64Array;
    for (let owner = 0; owner < row.length; owner++) (row[owner] as number) += sums[owner] as number;
    [reach, next] = [next, reach];
  }
  addTail(lattice, sumFinals(lattice, reach), cells);
}
