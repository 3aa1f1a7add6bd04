import { accept, type Outcome, refuse } from '../core/refusal.js';
import type { Certainties, Verdict } from './answers.js';
import { budgetFor } from './budget.js';
import { findConflict } from './conflict.js';
import { evidenceOf, Numbering } from './evidence.js';
import { handSizeProblem } from './hand-sizes.js';
import type { Notes } from './notes.js';
import { type Narrowed, narrowDown } from './search.js';
import { conflictWords } from './words.js';

export interface Deduced extends Narrowed {
  readonly numbering: Numbering;
}

/** The first step of every answer. It refuses notes that no deal fits. */
export function deduce(notes: Notes): Outcome<Deduced> {
  const problem = handSizeProblem(notes, notes.players);
  if (problem !== null) return refuse('malformed', problem);
  const numbering = new Numbering(notes);
  const narrowed = narrowDown(numbering.puzzle(evidenceOf(notes)), budgetFor(numbering.cards.length));
  if (typeof narrowed !== 'string') {
    const { puzzle, complete, example } = narrowed;
    return accept({ puzzle, complete, example, numbering });
  }
  if (narrowed !== 'no') return refuse('too-hard', conflictWords.tooHard());
  const conflict = findConflict(notes);
  if (!conflict) return refuse('impossible', conflictWords.noDeal());
  return { ok: false, refusal: { code: 'impossible', message: conflict.message, reason: conflict.reason } };
}

/** All that logic can prove, without the cost of counting deals. */
export function certainties(notes: Notes): Outcome<Certainties> {
  const deduced = deduce(notes);
  if (!deduced.ok) return deduced;
  const { puzzle, complete, numbering } = deduced.value;
  const cards = numbering.cards.map((card, number) => {
    const owners = puzzle.owners[number] as number;
    const verdict = (owner: number): Verdict => {
      if (owners === 1 << owner) return 'yes';
      return (owners >> owner) & 1 ? 'open' : 'no';
    };
    return numbering.row(card, verdict);
  });
  const [suspect, weapon, room] = cards.filter(({ envelope }) => envelope === 'yes');
  const solution = suspect && weapon && room ? ([suspect.card, weapon.card, room.card] as const) : null;
  return accept({ complete, cards, solution });
}
