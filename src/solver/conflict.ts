import { at, range } from '../core/lists.js';
import { english } from '../i18n/format.js';
import { list, type Message, sentences } from '../i18n/message.js';
import type { Conflict, Evidence } from './answers.js';
import { budgetFor } from './budget.js';
import { evidenceOf, Numbering } from './evidence.js';
import { needed, shortest } from './needed.js';
import { type Notes, turnNumber } from './notes.js';
import type { Puzzle } from './puzzle.js';
import { Search } from './search.js';
import { statementsOf } from './statements.js';
import { conflictWords } from './words.js';

/** Turns and then facts are numbered as one list of entries. What was known before the first turn is -1. */
function entryOf(notes: Notes, { source }: Evidence): number {
  if (typeof source === 'string') return -1;
  return 'turn' in source ? source.turn : notes.turns.length + source.fact;
}

function entryName(notes: Notes, entry: number): Message {
  if (entry < notes.turns.length) return conflictWords.turn({ number: turnNumber(notes, entry) });
  return conflictWords.fact({ number: entry - notes.turns.length + 1 });
}

function headline(notes: Notes, last: number, others: readonly number[]): Message {
  if (last < 0) return conflictWords.atOnce();
  const entry = entryName(notes, last);
  if (others.length === 0) return conflictWords.after({ entry });
  return conflictWords.between({ entry, others: list(others.map((other) => entryName(notes, other))) });
}

/** A card with no owner or a clause with no card, which takes no counting to see. */
function isFlat({ owners, clauses }: Puzzle): boolean {
  return (
    owners.includes(0) ||
    clauses.some((clause) => clause.cards.every((card) => (at(owners, card) & clause.owners) === 0))
  );
}

/** The first entry after which the notes clash, by bisection. */
function firstClash(entries: number, clashes: (entries: readonly number[]) => boolean): number {
  let [fine, broken] = [-2, entries - 1];
  while (broken - fine > 1) {
    const middle = (fine + broken) >> 1;
    if (clashes(range(middle + 1))) broken = middle;
    else fine = middle;
  }
  return broken;
}

/** What makes the notes impossible, or null if they are not. */
export function findConflict(notes: Notes): Conflict | null {
  const numbering = new Numbering(notes);
  const budget = budgetFor(numbering.cards.length);
  const all = evidenceOf(notes);
  const impossible = (evidence: readonly Evidence[]): boolean =>
    new Search(numbering.puzzle(evidence), budget).fits() === 'no';
  if (!impossible(all)) return null;
  const evidenceIn = (entries: readonly number[]): Evidence[] => {
    const wanted = new Set([-1, ...entries]);
    return all.filter((piece) => wanted.has(entryOf(notes, piece)));
  };
  const last = firstClash(notes.turns.length + notes.facts.length, (entries) => impossible(evidenceIn(entries)));
  const clashesWithLast = (entries: readonly number[]): boolean => impossible(evidenceIn([...entries, last]));
  const earlier = range(Math.max(0, last));
  const few = shortest([needed(earlier, clashesWithLast), needed([...earlier].reverse(), clashesWithLast).reverse()]);
  const single = few.length > 1 ? earlier.find((entry) => clashesWithLast([entry])) : undefined;
  const others = single === undefined ? few : [single];
  const entries = last < 0 ? [] : [...others, last];
  const clash = needed(evidenceIn(entries), impossible);
  const reasons = statementsOf(notes, clash);
  const turns = entries.filter((entry) => entry < notes.turns.length);
  const facts = entries.slice(turns.length).map((entry) => entry - notes.turns.length);
  const first = facts.length > 0 ? { fact: at(facts, facts.length - 1) } : { turn: last };
  const close = isFlat(numbering.puzzle(clash)) ? conflictWords.cannotBe : conflictWords.cannotBeDealt;
  const reason = sentences(headline(notes, last, others), ...reasons, close({ count: reasons.length }));
  return { first: last < 0 ? null : first, turns, facts, message: english(reason, notes.me), reason };
}
