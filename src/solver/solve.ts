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
function chanceOf(row: readonly number[], owners: number, owner: number, deals: number): number {
  return owners === 1 << owner ? 1 : Math.min((row[owner] as number) / deals, ALMOST_ONE);
}

function likeliestOf({ solutions, deals }: Tally, cards: readonly string[], count: number): Candidate[] {
  // Rounding must not decide between solutions that are equally likely: the deck's order does.
  const ranks = new Float32Array(solutions.deals.length);
  for (let index = 0; index < ranks.length; index++) ranks[index] = (solutions.deals[index] as number) / deals;
  const best: Candidate[] = [];
  while (best.length < count) {
    let top = 0;
    for (let index = 1; index < ranks.length; index++)
      if ((ranks[index] as number) > (ranks[top] as number)) top = index;
    if (ranks[top] === 0) break;
    ranks[top] = 0;
    const chance = Math.min((solutions.deals[top] as number) / deals, ALMOST_ONE);
    best.push({ cards: tripleOf(solutions.cardsAt(top).map((card) => at(cards, card))), chance });
  }
  return best;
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
