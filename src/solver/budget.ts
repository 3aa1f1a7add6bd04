/** Work that may still be done. It is counted in steps, so that an answer never depends on the machine. */
export interface Budget {
  steps: number;
}

/** Decks up to this size, which is Master Detective's, get all the steps that they need. */
const ALWAYS_EXACT_CARDS = 30;

const STEPS = 30_000_000;

/** The budget for one task: proving the certain cells, counting the deals, or finding one explanation. */
export function budgetFor(cards: number): Budget {
  return { steps: cards <= ALWAYS_EXACT_CARDS ? Number.POSITIVE_INFINITY : STEPS };
}
