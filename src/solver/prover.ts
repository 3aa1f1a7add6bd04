import { at } from '../core/lists.js';
import type { Evidence } from './answers.js';
import { type Budget, budgetFor } from './budget.js';
import { Numbering } from './evidence.js';
import { needed } from './needed.js';
import { type Notes, ownersIn, type Place } from './notes.js';
import { restricted } from './puzzle.js';
import { narrowDown, Search } from './search.js';

/** That an owner has a card, or lacks it. */
export interface Claim {
  readonly card: string;
  readonly owner: Place;
  readonly holds: boolean;
}

/** Proves claims by finding that no deal fits their opposite. All its searches share one budget. */
export class Prover {
  readonly numbering: Numbering;
  readonly budget: Budget;
  gaveUp = false;

  constructor(readonly notes: Notes) {
    this.numbering = new Numbering(notes);
    this.budget = budgetFor(this.numbering.cards.length);
  }

  proves(evidence: readonly Evidence[], { card, owner, holds }: Claim): boolean {
    const claimed = 1 << this.numbering.owner(owner);
    const opposite = restricted(this.numbering.puzzle(evidence), this.numbering.card(card), holds ? ~claimed : claimed);
    const answer = new Search(opposite, this.budget).fits();
    this.gaveUp ||= answer === 'unknown';
    return answer === 'no';
  }

  grounds(evidence: readonly Evidence[], claim: Claim): Evidence[] {
    return needed(evidence, (some) => this.proves(some, claim));
  }

  /** The cards whose owner some evidence settles. */
  settledBy(evidence: readonly Evidence[]): Claim[] {
    const narrowed = narrowDown(this.numbering.puzzle(evidence), this.budget);
    if (typeof narrowed === 'string') return [];
    return this.numbering.cards.flatMap((card, number) =>
      ownersIn(this.notes)
        .filter((owner) => at(narrowed.puzzle.owners, number) === 1 << this.numbering.owner(owner))
        .map((owner) => ({ card, owner, holds: true })),
    );
  }

  packOf(card: string): number {
    const { suspects, weapons, rooms } = this.notes.deck;
    return [suspects, weapons, rooms].findIndex((pack) => pack.includes(card));
  }
}

export function mentions(piece: Evidence, card: string): boolean {
  return 'cards' in piece ? piece.cards.includes(card) : piece.card === card;
}
