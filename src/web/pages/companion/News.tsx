import { type ReactElement, useMemo } from 'react';
import type { HelpLevel } from '../../../protocol/table.js';
import type { CardVerdicts } from '../../../solver/answers.js';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { verdictsOf } from '../../features/notebook/cards-sheet.js';
import { answerTo, cardsNamedIn, deedOf, namedTogether, whoIs } from '../../features/notebook/turn-words.js';
import { type Deducing, useDeduction } from '../../features/notebook/use-deduction.js';

interface NewsProps {
  readonly notes: Notes;
  readonly level: HelpLevel;
  readonly deducing: Deducing;
}

function discoveries(notes: Notes, before: readonly CardVerdicts[], after: readonly CardVerdicts[]): string[] {
  return after.flatMap(({ card, envelope, hands }, index) => {
    const was = before[index];
    const holder = hands.indexOf('yes');
    if (holder >= 0) return was?.hands[holder] === 'yes' ? [] : `${whoIs(notes, holder)} has ${card}.`;
    if (envelope === was?.envelope) return [];
    return envelope === 'yes' ? `${card} is in the envelope.` : `${card} is ruled out.`;
  });
}

/** The last turn read back, so that a slip is noticed at once, and what it has proved. */
export function News({ notes, level, deducing }: NewsProps): ReactElement {
  const turn = notes.turns.at(-1);
  const earlier = useMemo(() => ({ ...notes, turns: notes.turns.slice(0, -1) }), [notes]);
  const before = useDeduction(earlier, level === 'odds' ? 'logic' : level);
  const settled = before.deduction && deducing.deduction && !before.pending && !deducing.pending;
  const found = settled
    ? discoveries(notes, verdictsOf(earlier, before.deduction), verdictsOf(notes, deducing.deduction))
    : [];
  return (
    <div role="status" aria-atomic="false" className="companion-news">
      {turn && (
        <p key={notes.turns.length}>
          Turn {turnNumber(notes, notes.turns.length - 1)}: {deedOf(notes, turn)} {namedTogether(cardsNamedIn(turn))}.{' '}
          {answerTo(notes, turn)}
        </p>
      )}
      {found.length > 0 && <p className="companion-found">{found.join(' ')}</p>}
    </div>
  );
}
