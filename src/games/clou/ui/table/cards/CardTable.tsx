import { type ReactElement, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { player } from '../../../../../engine/players.js';
import type { Setup } from '../../../../../engine/setup.js';
import { t } from '../../../../../i18n/format.js';
import type { Message } from '../../../../../i18n/message.js';
import { list } from '../../../../../i18n/message.js';
import { FaceCard, FaceChip } from '../../../../../web/features/game/Face.js';
import type { OpenGame } from '../../../../../web/features/game/open-game.js';
import { Fitted } from '../../../../../web/features/table/Fitted.js';
import { CardBack } from '../../../../../web/ui/art/CardBack.js';
import { isUnanswered, type Question, questionsOf } from '../../../analysis/questions.js';
import type { ClouView } from '../../../rules/types.js';
import { clouNewsWords } from '../words.js';
import styles from './CardTable.module.css';
import { Chair } from './Chair.js';
import { Earlier } from './Earlier.js';
import { fitTable } from './seating.js';
import { cardTableWords } from './words.js';

/** The lines that may say how a suggestion stands, longest first. */
function outcomeOf(setup: Setup, question: Question): Message[] {
  if (isUnanswered(question)) return [clouNewsWords.nobody()];
  const choosing = question.answers.find(({ kind }) => kind === 'choosing');
  if (choosing) return [clouNewsWords.can({ who: player(setup, choosing.seat) }), clouNewsWords.choosingStamp()];
  const showers = question.answers.filter(({ kind }) => kind === 'shows').map(({ seat }) => player(setup, seat));
  const players = { ...list(showers), opens: true } as const;
  return [cardTableWords.showed({ players, count: showers.length }), cardTableWords.shown({ count: showers.length })];
}

function Asked({ setup, view, question }: { setup: Setup; view: ClouView; question: Question }): ReactElement {
  const [outcome = '', ...shorter] = outcomeOf(setup, question).map((line) => t(line, view.me));
  const title = t(clouNewsWords.suggests({ who: player(setup, question.by) }), view.me);
  const beats = question.answers[question.answers.length - 1]?.beat ?? 0;
  return (
    <div className={styles.middle} data-part="suggestion">
      <Fitted className={styles.caption} text={title} shorter={[t(cardTableWords.suggestion())]} />
      <div className={styles.cards}>
        {question.cards.map((name) => (
          <span key={name} data-shown={question.answers.some(({ card }) => card === name) || undefined}>
            <FaceCard edition={setup.edition} face={name} />
          </span>
        ))}
      </div>
      <div key={outcome} className={styles.outcome} style={{ animationDelay: `${(beats + 1) * 0.35}s` }}>
        <Fitted className={styles.caption} text={outcome} shorter={shorter} />
      </div>
    </div>
  );
}

function Solution({ setup: { edition } }: { readonly setup: Setup }): ReactElement {
  return (
    <div className={styles.middle}>
      <div className={styles.cards}>
        {(['suspect', 'weapon', 'room'] as const).map((pack) => (
          <span key={pack}>
            <CardBack game={edition.game} pack={pack} title={edition.title} />
          </span>
        ))}
      </div>
      <Fitted className={styles.caption} text={t(cardTableWords.solution())} />
    </div>
  );
}

/** Clou with no board: everyone round a felt, with the suggestion in the middle and each answer at its player's place. */
export function CardTable({ openGame, view }: { readonly openGame: OpenGame; readonly view: ClouView }): ReactElement {
  const { setup, snapshot } = openGame;
  const questions = useMemo(() => questionsOf(snapshot.events), [snapshot.events]);
  const question = questions[questions.length - 1];
  const box = useRef<HTMLElement>(null);
  const [{ width, height }, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const { size, lines } = fitTable(width, height, view.seats.length, view.faceUp.length > 0);
  return (
    <section ref={box} className={styles.table} style={{ fontSize: size }} aria-label={t(cardTableWords.table())}>
      {size > 0 && (
        <>
          <div className={styles.felt}>
            {question ? (
              <Asked key={question.index} setup={setup} view={view} question={question} />
            ) : (
              <Solution setup={setup} />
            )}
            <div aria-hidden="true">
              {view.seats.map(({ piece }, seat) => (
                <Chair key={piece} setup={setup} view={view} seat={seat} question={question} />
              ))}
            </div>
          </div>
          {view.faceUp.length > 0 && (
            <p className={styles.faceUp}>
              <b>{t(cardTableWords.faceUp())}</b>
              {view.faceUp.map((name) => (
                <FaceChip key={name} edition={setup.edition} name={name} />
              ))}
            </p>
          )}
          {lines > 0 && <Earlier setup={setup} questions={questions.slice(0, -1)} lines={lines} />}
        </>
      )}
    </section>
  );
}
