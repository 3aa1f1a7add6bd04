// The baseline: the same method as the solver, written plainly with Maps. It deals card by card, forwards and then
// backwards, with a state of the cards so far in each hand and the clauses still open.
import { orderCards } from '../src/solver/count/order.js';
import { evidenceOf, Numbering } from '../src/solver/evidence.js';
import type { Notes } from '../src/solver/notes.js';
import type { Clause } from '../src/solver/puzzle.js';

export interface PlainOdds {
  readonly deals: number;
  /** For each card: its chance of being in the envelope. */
  readonly envelope: readonly number[];
}

/** Takes at most 31 clauses, so that a state fits one number. */
export function solvePlainly(notes: Notes): PlainOdds {
  const { packs, sizes, owners, clauses: all } = new Numbering(notes).puzzle(evidenceOf(notes));
  const clauses = all
    .filter((clause) => clause.cards.every((card) => owners[card] & ~clause.owners))
    .map((clause): Clause => ({ ...clause, cards: clause.cards.filter((card) => owners[card] & clause.owners) }));
  const order = orderCards([...packs.keys()], [clauses], owners);
  const capacities = [...sizes, 1, 1, 1];
  const strides = [1];
  for (const capacity of capacities) strides.push(strides[strides.length - 1] * (capacity + 1));
  const countRange = strides[capacities.length];
  const maskOf = (test: (clause: Clause) => unknown): number =>
    clauses.reduce((mask, clause, index) => (test(clause) ? mask | (1 << index) : mask), 0);

  const steps = order.map((card, step) => ({
    card,
    closing: maskOf((clause) => clause.cards.every((other) => order.indexOf(other) <= step)),
    choices: [...sizes.keys(), sizes.length]
      .filter((owner) => (owners[card] >> owner) & 1)
      .map((owner) => ({
        owner,
        place: owner < sizes.length ? owner : owner + packs[card],
        meets: maskOf((clause) => (clause.owners >> owner) & 1 && clause.cards.includes(card)),
      })),
  }));

  function eachMove(step: number, state: number, visit: (owner: number, next: number) => void): void {
    const [counts, open] = [state % countRange, Math.floor(state / countRange)];
    for (const { owner, place, meets } of steps[step].choices) {
      const held = Math.floor(counts / strides[place]) % (capacities[place] + 1);
      if (held === capacities[place] || open & ~meets & steps[step].closing) continue;
      visit(owner, (open & ~meets) * countRange + counts + strides[place]);
    }
  }

  const forward = [new Map([[maskOf(() => true) * countRange, 1]])];
  for (const step of steps.keys()) {
    const layer = new Map<number, number>();
    for (const [state, ways] of forward[step])
      eachMove(step, state, (_, next) => layer.set(next, (layer.get(next) ?? 0) + ways));
    forward.push(layer);
  }

  const cells = packs.map(() => Array<number>(sizes.length + 1).fill(0));
  let backward = new Map([...forward[steps.length].keys()].map((state) => [state, 1]));
  for (let step = steps.length - 1; step >= 0; step--) {
    const layer = new Map<number, number>();
    for (const [state, ways] of forward[step]) {
      let finishes = 0;
      eachMove(step, state, (owner, next) => {
        const onward = backward.get(next) ?? 0;
        finishes += onward;
        cells[steps[step].card][owner] += ways * onward;
      });
      if (finishes > 0) layer.set(state, finishes);
    }
    backward = layer;
  }
  const [deals] = backward.values();
  return { deals, envelope: cells.map((row) => row[sizes.length] / deals) };
}
