import { at } from '../core/lists.js';
import type { Random } from '../core/random.js';
import { accept, type Outcome } from '../core/refusal.js';
import type { Candidate, Deal, Odds } from './answers.js';
import { budgetFor } from './budget.js';
import { deduce } from './certainties.js';
import { fractionsFrom } from './fractions.js';
import type { Notes, Triple } from './notes.js';
import { sampleDealings } from './sample.js';
import { type Tally, tally } from './tally.js';

export interface SolveOptions {
  /** How many of the likeliest solutions to list; otherwise 5, worked out when first read. Asking now is cheaper than reading later. */
  readonly likeliest?: number;
}

export const LIKELIEST = 5;

const ALMOST_ONE = 1 - Number.EPSILON;

function tripleOf(cards: readonly string[]): Triple {
  return [at(cards, 0), at(cards, 1), at(cards, 2)];
}

/** Only a proved cell is 1, however the division rounds. */
function chanceOf(row: Float64Array, owners: number, owner: number, deals: number): number {
  return owners === 1 << owner ? 1 : Math.min((row[owner] as number) / deals, ALMOST_ONE);
}

/** Where the so many largest shares are, best first. Rounding must not decide between equal ones: their order does. */
function largest(parts: Float64Array, whole: number, count: number): number[] {
  const best: number[] = [];
  let least = 0;
  for (let index = 0; index < parts.length; index++) {
    const share = Math.fround((parts[index] as number) / whole);
    if (share <= least) continue;
    let place = best.length;
    while (place > 0 && Math.fround((parts[best[place - 1] as number] as number) / whole) < share) place--;
    best.splice(place, 0, index);
    if (best.length > count) best.pop();
    if (best.length === count) least = Math.fround((parts[best[count - 1] as number] as number) / whole);
  }
  return best;
}

function likeliestOf({ solutions, deals }: Tally, cards: readonly string[], count: number): Candidate[] {
  return (count > 0 ? largest(solutions.deals, deals, Math.ceil(count)) : []).map((index) => ({
    cards: tripleOf(solutions.cardsAt(index).map((card) => at(cards, card))),
    chance: Math.min((solutions.deals[index] as number) / deals, ALMOST_ONE),
  }));
}

/** The chance of every card being with every owner, with all the deals that fit the notes weighed equally. */
export function solve(notes: Notes, { likeliest }: SolveOptions = {}): Outcome<Odds> {
  const deduced = deduce(notes);
  if (!deduced.ok) return deduced;
  const { puzzle, numbering } = deduced.value;
  const count = (withSolutions: boolean): Tally =>
    tally(deduced.value, withSolutions, budgetFor(numbering.cards.length));
  const counted = count((likeliest ?? 0) > 0);
  const { exact, deals } = counted;
  const cards = numbering.cards.map((card, number) =>
    numbering.row(card, (owner) => chanceOf(at(counted.cells, number), at(puzzle.owners, number), owner, deals)),
  );
  const solved = cards.filter(({ envelope }) => envelope === 1).map(({ card }) => card);
  const odds = { exact, deals, cards };
  if (solved.length === 3)
    return accept({ ...odds, likeliest: [{ cards: tripleOf(solved), chance: 1 }].slice(0, likeliest) });
  if (likeliest !== undefined || !exact) {
    return accept({ ...odds, likeliest: likeliestOf(counted, numbering.cards, likeliest ?? LIKELIEST) });
  }
  // Counting again is cheaper than keeping megabytes of lattice alive behind every result.
  let best: readonly Candidate[] | undefined;
  return accept({
    ...odds,
    get likeliest() {
      best ??= likeliestOf(count(true), numbering.cards, LIKELIEST);
      return best;
    },
    set likeliest(given) {
      best = given;
    },
  });
}

/** Deals that fit the notes, each equally likely; only roughly so where `solve` would give an estimate. */
export function randomDeals(notes: Notes, count: number, random: Random): Outcome<Deal[]> {
  const deduced = deduce(notes);
  if (!deduced.ok) return deduced;
  const { cards, envelope, faceDown } = deduced.value.numbering;
  const dealings = sampleDealings(deduced.value, count, fractionsFrom(random), budgetFor(cards.length));
  return accept(
    dealings.map((dealing) => {
      const handOf = (owner: number): string[] => cards.filter((_, card) => dealing[card] === owner);
      const hands = notes.players.map((_, seat) => handOf(seat));
      return { solution: tripleOf(handOf(envelope)), hands, ...(faceDown !== null && { faceDown: handOf(faceDown) }) };
    }),
  );
}
