import type { ReactElement } from 'react';
import type { Seat } from '../../../core/game.js';
import { t } from '../../../i18n/format.js';
import { card, type Message, verbatim } from '../../../i18n/message.js';
import { everyoneAnswered, inOrderAsked, type Notes, type Show, type Triple } from '../../../solver/notes.js';
import { playerIn } from '../../../solver/references.js';
import { padWords } from '../../features/notebook/words.js';
import { classes } from '../../ui/classes.js';
import styles from './Answers.module.css';
import chips from './chips.module.css';
import { type Answer, asksEveryone, seatsAfter, type TurnDraft, toggled } from './turn-draft.js';
import { recorderWords } from './words.js';

interface AnswersProps {
  readonly notes: Notes;
  readonly by: Seat;
  readonly cards: Triple;
  /** The answer of the turn being corrected. */
  readonly standing: Answer | null;
  readonly draft: TurnDraft;
  readonly onShows: (shows: readonly Show[]) => void;
  readonly onAnswer: (answer: Answer) => void;
}

/** Who showed and what they showed are one tap between them, which keeps a turn within five. */
export function Answers({ notes, draft, by, cards, standing, onShows, onAnswer }: AnswersProps): ReactElement {
  const everyone = asksEveryone(notes, draft);
  const onTable = [...notes.faceUp, ...(notes.faceDown?.seen ?? []), ...(by === notes.me ? notes.hand : [])];
  const showable = cards.filter((name) => !onTable.includes(name));
  const asked = seatsAfter(notes, by);
  const answerOf = (shows: readonly Show[]): Answer => {
    const { shows: all, ...first } = everyoneAnswered(inOrderAsked(notes.players.length, by, shows));
    return everyone ? { ...first, shows: all } : first;
  };
  const pick = (show: Show): void => {
    const shows = everyone ? toggled(draft.shows, show) : [show];
    const nobodyLeft = draft.correcting === null && shows.length >= Math.min(showable.length, asked.length);
    if (!everyone || nobodyLeft) onAnswer(answerOf(shows));
    else onShows(shows);
  };
  const stands = (answer: Answer): boolean => JSON.stringify(answer) === JSON.stringify(standing);
  const chip = (show: Show, words: Message, label = words): ReactElement => (
    <button
      key={t(label)}
      type="button"
      className={chips.chip}
      aria-label={t(label, notes.me)}
      aria-pressed={
        everyone ? draft.shows.some(({ seat, card }) => seat === show.seat && card === show.card) : undefined
      }
      aria-current={!everyone && stands(answerOf([show]))}
      onClick={() => pick(show)}
    >
      {t(words, notes.me)}
    </button>
  );
  const ending = (answer: Answer, words: Message): ReactElement => (
    <button type="button" className={chips.chip} aria-current={stands(answer)} onClick={() => onAnswer(answer)}>
      {t(words)}
    </button>
  );
  const showed = (seat: Seat, name: string): Message =>
    recorderWords.showed({ who: playerIn(notes, seat), card: card(name) });
  const unseen = (seat: Seat): ReactElement[] => {
    const who = playerIn(notes, seat);
    if (seat !== notes.me) return [chip({ seat }, padWords.player({ who }), recorderWords.showedUnseen({ who }))];
    return cards
      .filter((name) => notes.hand.includes(name))
      .map((name) => chip({ seat, card: name }, showed(seat, name)));
  };
  const seen = (seat: Seat): ReactElement => (
    <div key={seat} className={styles.shower}>
      <b aria-hidden="true">{t(playerIn(notes, seat))}</b>
      {showable.map((name) => chip({ seat, card: name }, verbatim(card(name)), showed(seat, name)))}
    </div>
  );
  const sofar = everyone ? draft.shows : [];
  return (
    <>
      {by === notes.me ? (
        showable.length > 0 && asked.map(seen)
      ) : (
        <div className={chips.chips}>{asked.flatMap(unseen)}</div>
      )}
      <div className={classes(chips.chips, styles.otherwise)}>
        {ending(answerOf(sofar), sofar.length > 0 ? recorderWords.nobodyElse() : recorderWords.nobody())}
        {ending('accusation', recorderWords.accusation())}
      </div>
    </>
  );
}
