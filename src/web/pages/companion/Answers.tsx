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
import {
  type Answer,
  asksEveryone,
  possibleShows,
  type TurnDraft,
  toggled,
  waysToFinish,
  waysToShow,
} from './turn-draft.js';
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

/** Who showed and what they showed are one tap between them. Where everyone is asked, a big table needs two. */
export function Answers({ notes, draft, by, cards, standing, onShows, onAnswer }: AnswersProps): ReactElement {
  const everyone = asksEveryone(notes, draft);
  const possible = possibleShows(notes, by, cards);
  const sofar = everyone ? draft.shows : [];
  // A correction is made show by show, since it may be the set-up that is wrong.
  const ways = everyone && draft.correcting === null ? waysToShow(notes, by, cards) : null;
  const answerOf = (shows: readonly Show[]): Answer => {
    const { shows: all, ...first } = everyoneAnswered(inOrderAsked(notes.players.length, by, shows));
    return everyone ? { ...first, shows: all } : first;
  };
  const pick = (show: Show): void => {
    const shows = everyone ? toggled(draft.shows, show) : [show];
    const [only, other] = (ways && shows.length > 0 && waysToFinish(ways, shows)) || [];
    if (!everyone || (only && !other)) onAnswer(answerOf([...shows, ...(only ?? [])]));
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
  const offered = possible.filter((show) => !ways || waysToFinish(ways, [show])?.length);
  const seen = (seat: Seat): ReactElement => (
    <div key={seat} className={styles.shower}>
      <b aria-hidden="true">{t(playerIn(notes, seat))}</b>
      {offered.flatMap((show) =>
        show.seat === seat && show.card ? chip(show, verbatim(card(show.card)), inFull(show)) : [],
      )}
    </div>
  );
  const finishing = (rests: readonly Show[][]): ReactElement => (
    <div className={classes(chips.chips, styles.ways, by === notes.me && styles.paired)}>
      {rests.map((rest) => (
        <button
          key={JSON.stringify(rest)}
          type="button"
          className={classes(chips.chip, rest.length === 0 && styles.alone)}
          aria-label={rest.length > 0 ? t(list(rest.map(inFull)), notes.me) : undefined}
          onClick={() => onAnswer(answerOf([...sofar, ...rest]))}
        >
          {rest.length > 0
            ? t(list(rest.map(inShort), rest.some((show) => show.card) ? 'lines' : 'and'), notes.me)
            : t(recorderWords.nobodyElse())}
        </button>
      ))}
    </div>
  );
  const rests = ways && waysToFinish(ways, sofar);
  if (rests && sofar.length > 0) {
    return (
      <>
        <div className={chips.chips}>{sofar.map((show) => chip(show, inShort(show), inFull(show)))}</div>
        <fieldset className={styles.rest}>
          <legend className={chips.legend}>{t(recorderWords.whoElse())}</legend>
          {finishing(rests)}
        </fieldset>
      </>
    );
  }
  const singly =
    by === notes.me ? (
      [...new Set(offered.map(({ seat }) => seat))].map(seen)
    ) : (
      <div className={chips.chips}>
        {offered.map((show) => chip(show, show.card ? inFull(show) : inShort(show), inFull(show)))}
      </div>
    );
  return (
    <>
      {rests ? finishing(rests) : singly}
      <div className={classes(chips.chips, styles.otherwise)}>
        {ending(answerOf(sofar), sofar.length > 0 ? recorderWords.nobodyElse() : recorderWords.nobody())}
        {ending('accusation', recorderWords.accusation())}
      </div>
    </>
  );
}
