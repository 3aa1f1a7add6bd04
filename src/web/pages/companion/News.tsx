import { type ReactElement, useMemo } from 'react';
import { t } from '../../../i18n/format.js';
import { card, type Message, sentences } from '../../../i18n/message.js';
import type { HelpLevel } from '../../../protocol/table.js';
import type { CardVerdicts } from '../../../solver/answers.js';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { statementOf } from '../../../solver/statements.js';
import { verdictsOf } from '../../features/notebook/cards-sheet.js';
import { answerTo, turnInWords } from '../../features/notebook/turns.js';
import { type Deducing, useDeduction } from '../../features/notebook/use-deduction.js';
import styles from './News.module.css';
import { companionWords } from './words.js';

interface NewsProps {
  readonly notes: Notes;
  readonly level: HelpLevel;
  readonly deducing: Deducing;
}

function discoveries(notes: Notes, before: readonly CardVerdicts[], after: readonly CardVerdicts[]): Message[] {
  return after.flatMap(({ card: name, envelope, hands, faceDown }, index) => {
    const was = before[index];
    const holder = hands.indexOf('yes');
    if (holder >= 0)
      return was?.hands[holder] === 'yes' ? [] : statementOf(notes, { card: name, owner: holder, holds: true });
    if (faceDown === 'yes')
      return was?.faceDown === 'yes' ? [] : statementOf(notes, { card: name, owner: 'faceDown', holds: true });
    if (envelope === was?.envelope) return [];
    return envelope === 'yes'
      ? statementOf(notes, { card: name, owner: 'envelope', holds: true })
      : companionWords.ruledOut({ card: card(name) });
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
    <div role="status" aria-atomic="false" className={styles.news}>
      {turn && (
        <p key={notes.turns.length}>
          {t(
            companionWords.lastTurn({
              number: turnNumber(notes, notes.turns.length - 1),
              told: sentences(turnInWords(notes, turn), answerTo(notes, turn)),
            }),
            notes.me,
          )}
        </p>
      )}
      {found.length > 0 && <p className={styles.found}>{t(sentences(...found), notes.me)}</p>}
    </div>
  );
}
