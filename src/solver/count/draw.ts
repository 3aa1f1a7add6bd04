import type { Fractions } from '../fractions.js';
import { type Dealing, lowestBit } from '../puzzle.js';
import { OWNER_BITS, OWNER_MASK } from './fields.js';
import type { Lattice, Layer } from './lattice.js';

/** Walks from the first state to a final one, taking each edge as often as deals pass along it. */
function dealLayers({ layers, ways }: Lattice, dealing: Dealing, fraction: Fractions): number {
  let state = 0;
  for (let step = 0; step < layers.length; step++) {
    const { card, starts, edges, weights } = layers[step] as Layer;
    const after = ways[step + 1] as Float64Array;
    let rest = fraction() * ((ways[step] as Float64Array)[state] as number);
    let chosen = 0;
    for (let edge = starts[state] as number; edge < (starts[state + 1] as number) && rest >= 0; edge++) {
      const packed = edges[edge] as number;
      const weight = (weights[packed & OWNER_MASK] as number) * (after[packed >> OWNER_BITS] as number);
      if (weight > 0) chosen = packed;
      rest -= weight;
    }
    dealing[card] = chosen & OWNER_MASK;
    state = chosen >> OWNER_BITS;
  }
  return state;
}

/** Gives a function that fills in a random deal of the lattice, each as often as its weight says. */
export function dealerOf(lattice: Lattice, fraction: Fractions): (dealing: Dealing) => void {
  const { puzzle, tail } = lattice.plan;
  const envelope = puzzle.sizes.length;
  const settled = Uint8Array.from(puzzle.owners, lowestBit);
  const needs = new Int32Array(envelope + 1);
  for (const card of tail.cards) settled[card] = 0;
  return (dealing) => {
    dealing.set(settled);
    const packs = lattice.finalNeeds(dealLayers(lattice, dealing, fraction), needs);
    for (let pack = 0; pack < 3; pack++) {
      const candidates = tail.candidates[pack] as number[];
      if ((packs >> pack) & 1) dealing[candidates[Math.floor(fraction() * candidates.length)] as number] = envelope;
    }
    let left = tail.cards.length - (needs[envelope] as number);
    for (const card of tail.cards) {
      if (dealing[card] === envelope) continue;
      let hand = 0;
      for (let slot = Math.floor(fraction() * left--); slot >= (needs[hand] as number); hand++)
        slot -= needs[hand] as number;
      (needs[hand] as number)--;
      dealing[card] = hand;
    }
  };
}
