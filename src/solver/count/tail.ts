import { bitCount } from '../puzzle.js';
import type { Tail } from './plan.js';

const FACTORIALS = [1];
for (let n = 1; n <= 80; n++) FACTORIALS.push(n * (FACTORIALS[n - 1] as number));

/** The ways to deal some cards into the first so many hands, which have the given sizes. */
function multinomial(sizes: Int32Array, hands: number): number {
  let cards = 0;
  let orders = 1;
  for (let hand = 0; hand < hands; hand++) {
    cards += sizes[hand] as number;
    orders *= FACTORIALS[sizes[hand] as number] as number;
  }
  return Math.round((FACTORIALS[cards] as number) / orders);
}

/** The ways to deal the tail: one card of each of `packs` to the envelope, and to each hand what it needs. */
export function tailWays(tail: Tail, packs: number, needs: Int32Array): number {
  const envelope = needs.length - 1;
  if (needs[envelope] !== bitCount(packs)) return 0;
  let ways = multinomial(needs, envelope);
  for (let pack = 0; pack < 3; pack++) if ((packs >> pack) & 1) ways *= tail.candidates[pack]?.length ?? 0;
  return ways;
}
