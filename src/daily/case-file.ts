import { at } from '../core/lists.js';
import { english } from '../i18n/format.js';
import { membersOf } from './setter/bits.js';
import type { Case, Cast } from './setter/case.js';
import { holderOf } from './setter/prover.js';
import type { Statement } from './setter/statements.js';
import { testimonyOf } from './testimony.js';

type Holder = number | 'envelope';

interface StatementEntry {
  readonly cards: readonly string[];
  readonly holders: readonly Holder[];
  readonly least: number;
  readonly most: number;
  readonly text: string;
}

/** A daily case as `foulplay daily --json` prints it. */
export interface CaseFile {
  readonly format: 1;
  readonly date: string;
  readonly grade: number;
  readonly deck: Cast;
  readonly players: readonly { readonly name: string; readonly cards: number }[];
  readonly opening: readonly StatementEntry[];
  readonly leads: Readonly<Record<string, StatementEntry | undefined>>;
  readonly deal: Readonly<Record<string, Holder>>;
}

export function caseFile(puzzle: Case): CaseFile {
  const { seed, grade, deck, cards, players, hands, opening, leads, deal } = puzzle;
  const holder = (index: number): Holder => (index < players.length ? index : 'envelope');
  const entry = (statement: Statement): StatementEntry => ({
    cards: membersOf(statement.cards).map((card) => at(cards, card)),
    holders: membersOf(statement.holders).map(holder),
    least: statement.least,
    most: statement.most,
    text: `${at(players, statement.speaker)}: ${english(testimonyOf(puzzle, statement))}`,
  });
  return {
    format: 1,
    date: seed,
    grade,
    deck,
    players: players.map((name, index) => ({ name, cards: at(hands, index) })),
    opening: opening.map(entry),
    leads: Object.fromEntries(leads.map((lead, card) => [at(cards, card), lead && entry(lead)])),
    deal: Object.fromEntries(cards.map((name, card) => [name, holder(holderOf(deal, card))])),
  };
}
