import { type ReactElement, useEffect, useRef, useState } from 'react';
import { at } from '../../../core/lists.js';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Notice } from '../../ui/Notice.js';
import styles from './SetUp.module.css';
import { DealStep, DeckStep, HandStep, PlayersStep, type StepProps } from './SetUpSteps.js';
import { problemIn, type SetUpDraft, STEPS, typedDeck, withDeck } from './set-up-draft.js';
import { companionSetUpWords } from './words.js';

interface SetUpProps extends StepProps {
  /** Gives what is wrong, if the draft cannot be used. */
  readonly onFinish: (draft: SetUpDraft) => Message | null;
  /** Absent while there is no game to go back to. */
  readonly onCancel: (() => void) | undefined;
}

const BODIES = [DeckStep, PlayersStep, DealStep, HandStep];

export function SetUp({ draft, onChange, onFinish, onCancel }: SetUpProps): ReactElement {
  const { step } = draft;
  const [problem, setProblem] = useState<Message | null>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const steps = draft.me === null ? STEPS.length - 1 : STEPS.length;
  const isLast = step >= steps - 1;
  const Body = at(BODIES, step);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each step is read from its heading
  useEffect(() => heading.current?.focus(), [step]);

  const change = (next: SetUpDraft): void => {
    setProblem(null);
    onChange(next);
  };
  const goOn = (): void => {
    const found = problemIn(draft);
    const deck = typedDeck(draft);
    if (found || !deck.ok) setProblem(found);
    else if (isLast) setProblem(onFinish(draft));
    else change({ ...withDeck(draft, deck.value), step: step + 1 });
  };
  const finish = draft.amending ? companionSetUpWords.save() : companionSetUpWords.start();

  return (
    <section className={classes(styles.setUp, 'panel paper stack')} aria-labelledby="set-up-step">
      <h2 id="set-up-step" ref={heading} tabIndex={-1}>
        <small>{t(companionSetUpWords.step({ number: step + 1, count: steps }))}</small> {t(at(STEPS, step)())}
      </h2>
      <Body draft={draft} onChange={change} />
      <div className={classes(styles.foot, 'stack')}>
        {problem && <Notice tone="error">{t(problem)}</Notice>}
        <div className="row">
          {onCancel && (
            <Button variant="quiet" onClick={onCancel}>
              {t(companionSetUpWords.cancel())}
            </Button>
          )}
          {step > 0 && (
            <Button onClick={() => change({ ...draft, step: step - 1 })}>{t(companionSetUpWords.back())}</Button>
          )}
          <Button variant="primary" onClick={goOn}>
            {t(isLast ? finish : companionSetUpWords.next())}
          </Button>
        </div>
      </div>
    </section>
  );
}
