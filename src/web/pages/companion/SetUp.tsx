import { type ReactElement, useEffect, useRef, useState } from 'react';
import { at } from '../../../core/lists.js';
import { Button } from '../../ui/Button.js';
import { Notice } from '../../ui/Notice.js';
import { DealStep, DeckStep, HandStep, PlayersStep, type StepProps } from './SetUpSteps.js';
import { problemIn, type SetUpDraft, STEPS, typedDeck, withDeck } from './set-up-draft.js';

interface SetUpProps extends StepProps {
  /** Gives what is wrong, if the draft cannot be used. */
  readonly onFinish: (draft: SetUpDraft) => string | null;
  /** Absent while there is no game to go back to. */
  readonly onCancel: (() => void) | undefined;
}

const BODIES = [DeckStep, PlayersStep, DealStep, HandStep];

export function SetUp({ draft, onChange, onFinish, onCancel }: SetUpProps): ReactElement {
  const { step } = draft;
  const [problem, setProblem] = useState<string | null>(null);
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
  const finish = draft.amending ? 'Save the changes' : 'Start the notes';

  return (
    <section className="set-up panel paper stack" aria-labelledby="set-up-step">
      <h2 id="set-up-step" ref={heading} tabIndex={-1}>
        <small>
          Step {step + 1} of {steps}
        </small>{' '}
        {STEPS[step]}
      </h2>
      <Body draft={draft} onChange={change} />
      <div className="set-up-foot stack">
        {problem && <Notice tone="error">{problem}</Notice>}
        <div className="row">
          {onCancel && (
            <Button variant="quiet" onClick={onCancel}>
              Cancel
            </Button>
          )}
          {step > 0 && <Button onClick={() => change({ ...draft, step: step - 1 })}>Back</Button>}
          <Button variant="primary" onClick={goOn}>
            {isLast ? finish : 'Next'}
          </Button>
        </div>
      </div>
    </section>
  );
}
