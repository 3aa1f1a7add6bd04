import { type ReactElement, useEffect, useRef, useState } from 'react';
import { type Reader, t } from '../../../i18n/format.js';
import { list } from '../../../i18n/message.js';
import type { Reason } from '../../../solver/answers.js';
import { cardsOf, type Notes, ownersIn, type Place, turnNumber } from '../../../solver/notes.js';
import { Glyph } from '../../ui/Glyph.js';
import { cellKey } from './own-notes.js';
import { spotlight } from './spotlight.js';
import { TurnList } from './TurnList.js';
import { useSolver } from './use-solver.js';
import styles from './Why.module.css';
import { padWords } from './words.js';

interface WhyProps {
  readonly notes: Notes;
  readonly card: string;
  readonly owner: Place;
  readonly reader: Reader;
}

interface ReasonsProps extends Pick<WhyProps, 'notes' | 'reader'> {
  readonly reason: Reason;
}

/** One reason at a time, so that it stays short on a phone. A step opens in its place, under the way back. */
function Reasons({ notes, reader, reason: top }: ReasonsProps): ReactElement {
  const [trail, setTrail] = useState<readonly Reason[]>([]);
  const panel = useRef<HTMLElement>(null);
  const reason = trail.at(-1) ?? top;
  const { steps, so, turns } = reason;

  useEffect(() => {
    const [cards, owners] = [cardsOf(notes.deck), ownersIn(notes)];
    const cells = reason.steps
      .flatMap((step) => step.cells)
      .map(({ card, owner }) => cellKey(cards.indexOf(card), owners.indexOf(owner)));
    spotlight.update({ cells, turns: reason.turns.flatMap((index) => notes.turns[index] ?? []) });
    return () => spotlight.update({ cells: [] });
  }, [notes, reason]);

  const go = (next: readonly Reason[]): void => {
    setTrail(next);
    panel.current?.scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
  };
  const numbers = list(turns.map((index) => String(turnNumber(notes, index))));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and a keyboard must be able to scroll it
    <section ref={panel} className={styles.why} tabIndex={0} aria-label={t(padWords.why())}>
      {trail.length > 0 && (
        <button type="button" className={styles.back} onClick={() => go(trail.slice(0, -1))}>
          <Glyph name="up" />
          <span className="visually-hidden">{t(padWords.whyBack())} </span>
          {t(reason.says, reader)}
        </button>
      )}
      <ul aria-label={t(padWords.reasons())}>
        {steps.map((step, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step is known by its place
          <li key={`${trail.length} ${index}`}>
            {step.steps.length === 0 ? (
              t(step.says, reader)
            ) : (
              <button type="button" onClick={() => go([...trail, step])}>
                {t(step.says, reader)} <b>{t(padWords.why())}</b>
              </button>
            )}
          </li>
        ))}
        {so && <li className={styles.so}>{t(so, reader)}</li>}
      </ul>
      {turns.length > 0 && (
        <details>
          <summary>{t(padWords.whyTurns({ count: turns.length, turns: numbers }))}</summary>
          <TurnList notes={notes} reader={reader} only={turns} />
        </details>
      )}
    </section>
  );
}

export function Why({ reader, ...question }: WhyProps): ReactElement {
  const { answer, pending, failed } = useSolver({ ask: 'explain', ...question });
  if (failed) return <p>{t(padWords.solverFailed())}</p>;
  // The last answer cites turns by their place, which may have changed.
  if (pending) return <p className="soft">{t(padWords.working())}</p>;
  if (!answer) return <p>{t(padWords.noReasons())}</p>;
  return <Reasons notes={question.notes} reader={reader} reason={answer.reason} />;
}
