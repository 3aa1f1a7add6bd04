import { at, listInWords, range } from '../core/lists.js';
import type { Conflict, Evidence } from './answers.js';
import { budgetFor } from './budget.js';
import { evidenceOf, Numbering } from './evidence.js';
import { needed, shortest } from './needed.js';
import { type Notes, turnNumber } from './notes.js';
import type { Puzzle } from './puzzle.js';
import { Search } from './search.js';
import { evidenceInWords } from './wording.js';

/** Turns and then facts are numbered as one list of entries. What was known before the first turn is -1. */
function entryOf(notes: Notes, { source }: Evidence): number {
  if (typeof source === 'string') return -1;
  return 'turn' in source ? source.turn : notes.turns.length + source.fact;
}

function entryInWords(notes: Notes, entry: number): string {
  return entry < notes.turns.length ? `turn ${turnNumber(notes, entry)}` : `fact ${entry - notes.turns.length + 1}`;
}

function headline(notes: Notes, last: number, others: readonly number[]): string {
  if (last < 0) return 'No deal fits the cards that were seen before the first turn.';
  const clash =
    others.length > 0 ? `: it conflicts with ${listInWords(others.map((entry) => entryInWords(notes, entry)))}` : '';
  return `No deal fits these notes once ${entryInWords(notes, last)} is added${clash}.`;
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
  const few = shortest([needed(earlier, clashesWithLast), needed(earlier.toReversed(), clashesWithLast).toReversed()]);
  const single = few.length > 1 ? earlier.find((entry) => clashesWithLast([entry])) : undefined;
  const others = single === undefined ? few : [single];
  const entries = last < 0 ? [] : [...others, last];
  const clash = needed(evidenceIn(entries), impossible);
  const reasons = evidenceInWords(notes, clash);
  const turns = entries.filter((entry) => entry < notes.turns.length);
  const facts = entries.slice(turns.length).map((entry) => entry - notes.turns.length);
  const first = facts.length > 0 ? { fact: at(facts, facts.length - 1) } : { turn: last };
  const given = isFlat(numbering.puzzle(clash))
    ? 'That'
    : 'With hands of these sizes and one card of each pack in the envelope, that';
  const close = `${given} cannot ${reasons.length > 1 ? 'all ' : ''}be so.`;
  return {
    first: last < 0 ? null : first,
    turns,
    facts,
    message: [headline(notes, last, others), ...reasons, close].join(' '),
  };
}
