import type { CSSProperties, ReactElement } from 'react';
import { at } from '../../../../../core/lists.js';
import { player } from '../../../../../engine/players.js';
import type { Setup } from '../../../../../engine/setup.js';
import { t } from '../../../../../i18n/format.js';
import { card } from '../../../../../i18n/message.js';
import { FaceToken } from '../../../../../web/features/game/Face.js';
import { Fitted, shorteningsOf } from '../../../../../web/features/table/Fitted.js';
import { isUnanswered, type Question } from '../../../analysis/questions.js';
import styles from './CardTable.module.css';
import { cardTableWords } from './words.js';

interface EarlierProps {
  readonly setup: Setup;
  readonly questions: readonly Question[];
  readonly lines: number;
}

/** The last round at a glance, newest first: who asked, for what, and who showed. A listener has the log instead. */
export function Earlier({ setup, questions, lines }: EarlierProps): ReactElement {
  const { edition, seats } = setup;
  const face = (seat: number): ReactElement => (
    <span key={seat} title={t(player(setup, seat))}>
      <FaceToken edition={edition} name={at(seats, seat).piece} />
    </span>
  );
  return (
    <div className={styles.earlier} style={{ '--lines': lines } as CSSProperties} aria-hidden="true">
      {questions.length === 0 && <p>{t(cardTableWords.noneEarlier())}</p>}
      {questions
        .slice(-lines)
        .reverse()
        .map((question) => (
          <div key={question.index} className={styles.line}>
            {face(question.by)}
            {question.cards.map((name) => (
              <span
                key={name}
                className={styles.named}
                data-shown={question.answers.some((answer) => answer.card === name) || undefined}
              >
                <Fitted text={t(card(name))} shorter={shorteningsOf(t(card(name)))} />
              </span>
            ))}
            <span className={styles.showers}>
              {isUnanswered(question) && t(cardTableWords.nobody())}
              {question.answers.filter(({ kind }) => kind === 'shows').map(({ seat }) => face(seat))}
            </span>
          </div>
        ))}
    </div>
  );
}
