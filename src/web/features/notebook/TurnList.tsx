import type { ReactElement, ReactNode } from 'react';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { answerTo, cardsNamedIn, deedOf, namedTogether } from './turn-words.js';

interface TurnListProps {
  readonly notes: Notes;
  /** Indexes of turns that contradict each other. */
  readonly conflicting?: readonly number[];
  readonly controls?: (index: number) => ReactNode;
}

/** The newest first, each under the number by which the grid and "Why?" cite it. */
export function TurnList({ notes, conflicting = [], controls }: TurnListProps): ReactElement {
  if (notes.turns.length === 0) return <p className="pad-aside">Nobody has made a suggestion yet.</p>;
  const items = notes.turns.map((turn, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a turn is known by its place
    <li key={index} className={conflicting.includes(index) ? 'pad-conflicting' : undefined}>
      <span className="pad-turn-number">
        <span className="visually-hidden">Turn </span>
        {turnNumber(notes, index)}
      </span>
      <p>
        {conflicting.includes(index) && <strong className="pad-flag">Conflict </strong>}
        {deedOf(notes, turn)} <b>{namedTogether(cardsNamedIn(turn))}</b>. <i>{answerTo(notes, turn)}</i>
      </p>
      {controls?.(index)}
    </li>
  ));
  return (
    <ul className="pad-turns" aria-label="Turns">
      {items.reverse()}
    </ul>
  );
}
