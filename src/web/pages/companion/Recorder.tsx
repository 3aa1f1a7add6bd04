import type { ReactElement, RefObject } from 'react';
import { at, replaceAt } from '../../../core/lists.js';
import { PACKS } from '../../../edition/limits.js';
import { t } from '../../../i18n/format.js';
import { card } from '../../../i18n/message.js';
import type { CardVerdicts } from '../../../solver/answers.js';
import type { Notes } from '../../../solver/notes.js';
import { playerIn } from '../../../solver/references.js';
import { cellWords, padWords } from '../../features/notebook/words.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Answers } from './Answers.js';
import { CardChip } from './CardPicker.js';
import chips from './chips.module.css';
import styles from './Recorder.module.css';
import {
  type Answer,
  asksEveryone,
  NO_DRAFT,
  nextToPlay,
  numberOf,
  openPack,
  standingAnswer,
  type TurnDraft,
  tripleOf,
  waysToFinish,
  waysToShow,
  withTurn,
} from './turn-draft.js';
import { recorderWords } from './words.js';

interface RecorderProps {
  readonly notes: Notes;
  readonly draft: TurnDraft;
  /** What the grid shows, for the small print on the cards. */
  readonly verdicts: readonly CardVerdicts[];
  /** The open question, which takes focus as its buttons change. */
  readonly question: RefObject<HTMLFieldSetElement | null>;
  readonly onDraft: (draft: TurnDraft) => void;
  readonly onRecord: (notes: Notes) => void;
}

function whereIs(notes: Notes, verdicts: readonly CardVerdicts[], card: string): string | undefined {
  const known = verdicts.find((each) => each.card === card);
  if (!known) return undefined;
  const holder = known.hands.indexOf('yes');
  if (holder >= 0) return t(recorderWords.holder({ who: playerIn(notes, holder) }), notes.me);
  if (known.faceDown === 'yes') return t(cellWords.faceDown());
  if (known.envelope === 'no') return t(notes.faceUp.includes(card) ? cellWords.faceUp() : cellWords.ruledOut());
  return known.envelope === 'yes' ? t(cellWords.inEnvelope()) : undefined;
}

/** A turn is who (if not the next player), three cards, and the answer. */
export function Recorder({ notes, draft, verdicts, question, onDraft, onRecord }: RecorderProps): ReactElement {
  const by = draft.by ?? nextToPlay(notes);
  const who = playerIn(notes, by);
  const pack = openPack(draft);
  const cards = tripleOf(draft);
  const standing = standingAnswer(notes, draft);
  const correcting = draft.correcting !== null;
  const inTwoTaps =
    cards && asksEveryone(notes, draft) && !correcting && !waysToFinish(waysToShow(notes, by, cards), []);
  const whoShowed = inTwoTaps ? recorderWords.whoShowedFirst : recorderWords.whoShowed;
  const record = (answer: Answer): void => {
    if (cards) onRecord(withTurn(notes, draft, cards, answer));
  };
  const pick = (slot: number, card: string): void =>
    onDraft({ ...draft, cards: replaceAt(draft.cards, slot, card), reopened: null });

  return (
    <section
      className={classes(styles.recorder, 'panel', correcting && styles.correcting)}
      data-recorder
      aria-labelledby="recorder-title"
    >
      <div className={styles.head}>
        <h2 id="recorder-title">
          {t((correcting ? recorderWords.correcting : recorderWords.turn)({ number: numberOf(notes, draft) }))}
        </h2>
        {standing && (
          <Button variant="primary" onClick={() => record(standing)}>
            {t(recorderWords.save())}
          </Button>
        )}
        {(correcting || draft.cards.some(Boolean)) && (
          <Button variant="quiet" onClick={() => onDraft(NO_DRAFT)}>
            {correcting ? t(recorderWords.cancel()) : t(recorderWords.startAgain())}
          </Button>
        )}
      </div>
      <fieldset className={styles.players} data-count={notes.players.length} aria-label={t(recorderWords.whoseTurn())}>
        {notes.players.map(({ name }, seat) => (
          <button
            key={name}
            type="button"
            className={chips.chip}
            aria-pressed={seat === by}
            onClick={() => onDraft({ ...draft, by: seat })}
          >
            {t(padWords.player({ who: playerIn(notes, seat) }), notes.me)}
          </button>
        ))}
      </fieldset>
      <div className={styles.slots}>
        {PACKS.map((each, slot) => (
          <button
            key={each}
            type="button"
            aria-current={slot === pack && 'step'}
            onClick={() => onDraft({ ...draft, reopened: slot === draft.reopened ? null : slot })}
          >
            <small>{t(recorderWords.pack({ pack: each }))}</small>{' '}
            {draft.cards[slot] ? t(card(draft.cards[slot])) : <span aria-hidden="true">?</span>}
          </button>
        ))}
      </div>
      <fieldset ref={question} key={pack} tabIndex={-1}>
        <legend className={chips.legend}>
          {t(pack === null ? whoShowed({ who }) : recorderWords.whichCard({ who, pack: at(PACKS, pack) }), notes.me)}
        </legend>
        {pack !== null && (
          <div className={chips.chips}>
            {notes.deck[at(PACKS, pack)].map((card) => (
              <CardChip
                key={card}
                card={card}
                pressed={card === draft.cards[pack]}
                note={whereIs(notes, verdicts, card)}
                onPress={() => pick(pack, card)}
              />
            ))}
          </div>
        )}
        {pack === null && cards && (
          <Answers
            {...{ notes, draft, by, cards, standing }}
            onShows={(shows) => onDraft({ ...draft, shows })}
            onAnswer={record}
          />
        )}
      </fieldset>
    </section>
  );
}
