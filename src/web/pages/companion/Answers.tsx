import type { ReactElement } from 'react';
import type { Seat } from '../../../core/game.js';
import type { Notes, Triple } from '../../../solver/notes.js';
import { whoIs } from '../../features/notebook/turn-words.js';
import { type Answer, seatsAfter } from './turn-draft.js';

interface AnswersProps {
  readonly notes: Notes;
  readonly by: Seat;
  readonly cards: Triple;
  /** The answer of the turn being corrected. */
  readonly standing: Answer | null;
  readonly onAnswer: (answer: Answer) => void;
}

/** Who showed and what they showed are one tap between them, which keeps a turn within five. */
export function Answers({ notes, by, cards, standing, onAnswer }: AnswersProps): ReactElement {
  const chip = (answer: Answer, text: string, label = text): ReactElement => (
    <button
      key={label}
      type="button"
      className="chip"
      aria-label={label}
      aria-current={JSON.stringify(answer) === JSON.stringify(standing)}
      onClick={() => onAnswer(answer)}
    >
      {text}
    </button>
  );
  const unseen = (shownBy: Seat): ReactElement[] => {
    const name = whoIs(notes, shownBy);
    if (shownBy !== notes.me) return [chip({ shownBy }, name, `${name} showed a card`)];
    return cards
      .filter((card) => notes.hand.includes(card))
      .map((card) => chip({ shownBy, card }, `You showed ${card}`));
  };
  const showable = cards.filter((card) => !notes.hand.includes(card) && !notes.faceUp.includes(card));
  const seen = (shownBy: Seat): ReactElement => (
    <div key={shownBy} className="recorder-shower">
      <b aria-hidden="true">{whoIs(notes, shownBy)}</b>
      {showable.map((card) => chip({ shownBy, card }, card, `${whoIs(notes, shownBy)} showed ${card}`))}
    </div>
  );
  const asked = seatsAfter(notes, by);
  return (
    <>
      {by === notes.me ? showable.length > 0 && asked.map(seen) : <div className="chips">{asked.flatMap(unseen)}</div>}
      <div className="chips recorder-otherwise">
        {chip({ shownBy: null }, 'Nobody could')}
        {chip('accusation', 'It was a wrong accusation')}
      </div>
    </>
  );
}
