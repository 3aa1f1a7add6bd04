import type { ReactElement } from 'react';
import type { Notes, Owner } from '../../../solver/notes.js';
import { SOLVER_FAILED, useSolver } from './use-solver.js';

interface WhyProps {
  readonly notes: Notes;
  readonly card: string;
  readonly owner: Owner;
}

export function Why(question: WhyProps): ReactElement {
  const { answer, pending, failed } = useSolver({ ask: 'explain', ...question });
  if (failed) return <p>{SOLVER_FAILED}</p>;
  if (pending && answer === undefined) return <p className="soft">Working it out…</p>;
  if (!answer) return <p>No short chain of reasons could be found for this.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long chain scrolls, and a keyboard must be able to scroll it
    <ol className="pad-why" tabIndex={0} aria-label="Reasons">
      {answer.steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
}
