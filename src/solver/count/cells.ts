import { isSingle, lowestBit } from '../puzzle.js';
import { OWNER_BITS, OWNER_MASK } from './fields.js';
import type { Lattice, Layer } from './lattice.js';

function sumForward(
  layer: Layer,
  reach: Float64Array,
  next: Float64Array,
  before: Float64Array,
  ways: Float64Array,
  row: Float64Array,
): void {
  const { starts, edges, weights } = layer;
  for (let state = 0; state < before.length; state++) {
    if (before[state] === 0) continue;
    const here = reach[state] as number;
    for (let edge = starts[state] as number, end = starts[state + 1] as number; edge < end; edge++) {
      const packed = edges[edge] as number;
      const weight = here * (weights[packed & OWNER_MASK] as number);
      (next[packed >> OWNER_BITS] as number) += weight;
      (row[packed & OWNER_MASK] as number) += weight * (ways[packed >> OWNER_BITS] as number);
    }
  }
}

/** The tail's cards differ only in pack and in whether they may be in the envelope, so they share a few sums. */
function addTail({ plan, ways, finalNeeds }: Lattice, reach: Float64Array, cells: readonly number[][]): void {
  const envelope = plan.needs.length - 1;
  const final = ways.at(-1) as Float64Array;
  const needs = plan.needs.map(() => 0);
  // For each set of packs that the envelope may need: the deals, and each owner's cards summed over them.
  const deals = Array<number>(8).fill(0);
  const held = Array<number>(8 * envelope).fill(0);
  for (let state = 0; state < final.length; state++) {
    const weight = (reach[state] as number) * (final[state] as number);
    if (weight === 0) continue;
    const packs = finalNeeds(state, needs);
    (deals[packs] as number) += weight;
    const share = weight / Math.max(1, plan.tail.cards.length - (needs[envelope] as number));
    for (let hand = 0; hand < envelope; hand++)
      (held[packs * envelope + hand] as number) += share * (needs[hand] as number);
  }
  for (const card of plan.tail.cards) {
    const pack = plan.puzzle.packs[card] as number;
    const candidates = plan.tail.candidates[pack] as number[];
    const row = cells[card] as number[];
    const chance = candidates.includes(card) ? 1 / candidates.length : 0;
    for (let packs = 0; packs < 8; packs++) {
      if (deals[packs] === 0) continue;
      const chosen = (packs >> pack) & 1 ? chance : 0;
      (row[envelope] as number) += chosen * (deals[packs] as number);
      for (let hand = 0; hand < envelope; hand++)
        (row[hand] as number) += (1 - chosen) * (held[packs * envelope + hand] as number);
    }
  }
}

/** Adds to each card's row the number of the lattice's deals that give it to each owner. */
export function addCells(lattice: Lattice, cells: readonly number[][]): void {
  const { plan, layers, ways, total } = lattice;
  plan.puzzle.owners.forEach((mask, card) => {
    if (isSingle(mask)) ((cells[card] as number[])[lowestBit(mask)] as number) += total;
  });
  const widest = Math.max(...ways.map((layer) => layer.length));
  let [reach, next] = [new Float64Array(widest), new Float64Array(widest)];
  const sums = new Float64Array(plan.needs.length);
  reach[0] = 1;
  layers.forEach((layer, step) => {
    const after = ways[step + 1] as Float64Array;
    sumForward(layer, reach, next.fill(0, 0, after.length), ways[step] as Float64Array, after, sums.fill(0));
    const row = cells[layer.card] as number[];
    for (let owner = 0; owner < row.length; owner++) (row[owner] as number) += sums[owner] as number;
    [reach, next] = [next, reach];
  });
  addTail(lattice, reach, cells);
}
