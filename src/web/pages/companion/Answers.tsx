import type { ReactElement } from 'react';
import type { Seat } from '../../../core/game.js';
import { t } from '../../../i18n/format.js';
import { card, list, type Message, verbatim } from '../../../i18n/message.js';
import { everyoneAnswered, inOrderAsked, type Notes, type Show, type Triple } from '../../../solver/notes.js';
import { playerIn } from '../../../solver/references.js';
import { padWords } from '../../features/notebook/words.js';
import { classes } from '../../ui/classes.js';
import styles from './Answers.module.css';
import chips from './chips.module.css';
import { type Answer, asksEveryone, possibleShows, type TurnDraft, toggled, waysToGoOn } from './turn-draft.js';
import { recorderWords } from './words.js';

/** Among more buttons than this, finding the right one takes longer than another tap would. */
const MOST_WAYS = 24;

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

/** Who showed and what they showed are one tap between them. Where everyone is asked, one more names all the rest. */
export function Answers({ notes, draft, by, cards, standing, onShows, onAnswer }: AnswersProps): ReactElement {
  const everyone = asksEveryone(notes, draft);
  const possible = possibleShows(notes, by, cards);
  const asked = [...new Set(possible.map(({ seat }) => seat))];
  const most = Math.min(asked.length, by === notes.me ? possible.length / asked.length : cards.length);
  const answerOf = (shows: readonly Show[]): Answer => {
    const { shows: all, ...first } = everyoneAnswered(inOrderAsked(notes.players.length, by, shows));
    return everyone ? { ...first, shows: all } : first;
  };
  const pick = (show: Show): void => {
    const shows = everyone ? toggled(draft.shows, show) : [show];
    const nobodyLeft = draft.correcting === null && shows.length >= most;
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
  const inFull = ({ seat, card: name }: Show): Message => {
    const who = playerIn(notes, seat);
    return name === undefined ? recorderWords.showedUnseen({ who }) : recorderWords.showed({ who, card: card(name) });
  };
  const inShort = ({ seat, card: name }: Show): Message => {
    const who = playerIn(notes, seat);
    return name === undefined ? padWords.player({ who }) : recorderWords.withCard({ who, card: card(name) });
  };
  const seen = (seat: Seat): ReactElement => (
    <div key={seat} className={styles.shower}>
      <b aria-hidden="true">{t(playerIn(notes, seat))}</b>
      {possible.flatMap((show) =>
        show.seat === seat && show.card ? chip(show, verbatim(card(show.card)), inFull(show)) : [],
      )}
    </div>
  );
  const sofar = everyone ? draft.shows : [];
  const ways = sofar.length > 0 && draft.correcting === null ? waysToGoOn(possible, sofar) : null;
  if (ways && ways.length <= MOST_WAYS) {
    return (
      <>
        <div className={chips.chips}>{sofar.map((show) => chip(show, inShort(show), inFull(show)))}</div>
        <fieldset className={styles.rest}>
          <legend className={chips.legend}>{t(recorderWords.whoElse())}</legend>
          <div className={classes(chips.chips, by === notes.me && styles.paired)}>
            {ending(answerOf(sofar), recorderWords.nobodyElse())}
            {ways.map((rest) => (
              <button
                key={JSON.stringify(rest)}
                type="button"
                className={chips.chip}
                aria-label={t(list(rest.map(inFull)), notes.me)}
                onClick={() => onAnswer(answerOf([...sofar, ...rest]))}
              >
                {t(list(rest.map(inShort), rest.some((show) => show.card) ? 'lines' : 'and'), notes.me)}
              </button>
            ))}
          </div>
        </fieldset>
      </>
    );
  }
  return (
    <>
      {by === notes.me ? (
        asked.map(seen)
      ) : (
        <div className={chips.chips}>
          {possible.map((show) => chip(show, show.card ? inFull(show) : inShort(show), inFull(show)))}
        </div>
      )}
      <div className={classes(chips.chips, styles.otherwise)}>
        {ending(answerOf(sofar), sofar.length > 0 ? recorderWords.nobodyElse() : recorderWords.nobody())}
        {ending('accusation', recorderWords.accusation())}
      </div>
    </>
  );
}
