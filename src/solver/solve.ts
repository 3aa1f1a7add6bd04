import { at } from '../core/lists.js';
import type { Random } from '../core/random.js';
import { accept, type Outcome } from '../core/refusal.js';
import type { Candidate, Deal, Odds } from './answers.js';
import { budgetFor } from './budget.js';
import { deduce } from './certainties.js';
import { solutionCards } from './count/solutions.js';
import { fractionsFrom } from './fractions.js';
import type { Notes, Triple } from './notes.js';
import { sampleDealings } from './sample.js';
import { type Tally, tally } from './tally.js';

export interface SolveOptions {
  /** How many of the likeliest solutions to list; 5 unless given. With 0, solving takes about half as long. */
  readonly likeliest?: number;
}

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
  return Array.from(solutions, ([key, fits]) => ({ key, chance: fits / deals, rank: Math.fround(fits / deals) }))
    .sort((a, b) => b.rank - a.rank || a.key - b.key)
    .slice(0, count)
    .map(({ key, chance }) => ({
      cards: tripleOf(solutionCards(key).map((card) => at(cards, card))),
      chance: Math.min(chance, ALMOST_ONE),
    }));
}

/** The chance of every card being with every owner, with all the deals that fit the notes weighed equally. */
export function solve(notes: Notes, { likeliest = 5 }: SolveOptions = {}): Outcome<Odds> {
  const deduced = deduce(notes);
  if (!deduced.ok) return deduced;
  const { puzzle, numbering } = deduced.value;
  const counted = tally(deduced.value, likeliest > 0, budgetFor(numbering.cards.length));
  const cards = numbering.cards.map((card, number) => {
    const row = counted.cells[number] as number[];
    const owners = puzzle.owners[number] as number;
    const hands = notes.players.map((_, seat) => chanceOf(row, owners, seat, counted.deals));
    return { card, envelope: chanceOf(row, owners, numbering.envelope, counted.deals), hands };
  });
  const solved = cards.filter(({ envelope }) => envelope === 1).map(({ card }) => card);
  const best =
    solved.length === 3 ? [{ cards: tripleOf(solved), chance: 1 }] : likeliestOf(counted, numbering.cards, likeliest);
  return accept({ exact: counted.exact, deals: counted.deals, cards, likeliest: best.slice(0, likeliest) });
}

/** Deals that fit the notes, each equally likely; only roughly so where `solve` would give an estimate. */
export function randomDeals(notes: Notes, count: number, random: Random): Outcome<Deal[]> {
  const deduced = deduce(notes);
  if (!deduced.ok) return deduced;
  const { cards, envelope } = deduced.value.numbering;
  const dealings = sampleDealings(deduced.value, count, fractionsFrom(random), budgetFor(cards.length));
  return accept(
    dealings.map((dealing) => {
      const handOf = (owner: number): string[] => cards.filter((_, card) => dealing[card] === owner);
      return { solution: tripleOf(handOf(envelope)), hands: notes.players.map((_, seat) => handOf(seat)) };
    }),
  );
}
