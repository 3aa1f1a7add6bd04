import type { ReactElement } from 'react';
import { type Reader, t } from '../../../i18n/format.js';
import type { Notes, Place } from '../../../solver/notes.js';
import { classes } from '../../ui/classes.js';
import { useSolver } from './use-solver.js';
import styles from './Why.module.css';
import { padWords } from './words.js';

interface WhyProps {
  readonly notes: Notes;
  readonly card: string;
  readonly owner: Place;
  readonly reader: Reader;
}

export function Why({ reader, ...question }: WhyProps): ReactElement {
  const { answer, pending, failed } = useSolver({ ask: 'explain', ...question });
  if (failed) return <p>{t(padWords.solverFailed())}</p>;
  if (pending && answer === undefined) return <p className="soft">{t(padWords.working())}</p>;
  if (!answer) return <p>{t(padWords.noReasons())}</p>;
  const steps = answer.proof.map((step) => t(step, reader));
  const className = classes(styles.why, steps.length === 1 && styles.single);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long chain scrolls, and a keyboard must be able to scroll it
    <ol className={className} tabIndex={0} aria-label={t(padWords.reasons())}>
      {steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
