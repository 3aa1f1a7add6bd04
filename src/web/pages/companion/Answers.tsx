import type { ReactElement } from 'react';
import type { Seat } from '../../../core/game.js';
import { t } from '../../../i18n/format.js';
import { card, type Message, verbatim } from '../../../i18n/message.js';
import type { Notes, Triple } from '../../../solver/notes.js';
import { playerIn } from '../../../solver/references.js';
import { padWords } from '../../features/notebook/words.js';
import { classes } from '../../ui/classes.js';
import styles from './Answers.module.css';
import chips from './chips.module.css';
import { type Answer, seatsAfter } from './turn-draft.js';
import { recorderWords } from './words.js';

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
  const chip = (answer: Answer, words: Message, label = words): ReactElement => (
    <button
      key={t(label)}
      type="button"
      className={chips.chip}
      aria-label={t(label, notes.me)}
      aria-current={JSON.stringify(answer) === JSON.stringify(standing)}
      onClick={() => onAnswer(answer)}
    >
      {t(words, notes.me)}
    </button>
  );
  const showed = (shownBy: Seat, name: string): Message =>
    recorderWords.showed({ who: playerIn(notes, shownBy), card: card(name) });
  const unseen = (shownBy: Seat): ReactElement[] => {
    const who = playerIn(notes, shownBy);
    if (shownBy !== notes.me) return [chip({ shownBy }, padWords.player({ who }), recorderWords.showedUnseen({ who }))];
    return cards
      .filter((name) => notes.hand.includes(name))
      .map((name) => chip({ shownBy, card: name }, showed(shownBy, name)));
  };
  const showable = cards.filter((name) => !notes.hand.includes(name) && !notes.faceUp.includes(name));
  const seen = (shownBy: Seat): ReactElement => (
    <div key={shownBy} className={styles.shower}>
      <b aria-hidden="true">{t(playerIn(notes, shownBy))}</b>
      {showable.map((name) => chip({ shownBy, card: name }, verbatim(card(name)), showed(shownBy, name)))}
    </div>
  );
  const asked = seatsAfter(notes, by);
  return (
    <>
      {by === notes.me ? (
        showable.length > 0 && asked.map(seen)
      ) : (
        <div className={chips.chips}>{asked.flatMap(unseen)}</div>
      )}
      <div className={classes(chips.chips, styles.otherwise)}>
        {chip({ shownBy: null }, recorderWords.nobody())}
        {chip('accusation', recorderWords.accusation())}
      </div>
    </>
  );
}
