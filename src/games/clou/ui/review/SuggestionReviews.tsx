import { memo, type ReactElement, useCallback } from 'react';
import type { Seat } from '../../../../core/game.js';
import { player } from '../../../../engine/players.js';
import { t } from '../../../../i18n/format.js';
import { sentences } from '../../../../i18n/message.js';
import { chanceOf, percentOf } from '../../../../solver/chances.js';
import type { StoryProps } from '../../../../web/features/review/game-review.js';
import { JumpButton, type Jumping } from '../../../../web/features/review/JumpButton.js';
import { Entries, Section } from '../../../../web/features/review/Story.js';
import { SelectField } from '../../../../web/ui/fields.js';
import type { SuggestionReview } from '../../analysis/review/suggestions.js';
import { tellTriple } from '../../rules/wording.js';
import { StudyNotice } from './StudyNotice.js';
import styles from './SuggestionReviews.module.css';
import { type Study, useStudy } from './use-study.js';
import { raceWords } from './words.js';

interface JudgedProps {
  readonly review: SuggestionReview;
  /** Who made the suggestion, and reads of it. */
  readonly seat: Seat;
}

/** The measure comes from sampled deals, so a smaller gap than this is noise. */
const AS_GOOD = 0.95;

function Verdict({ review: { made, best }, seat }: JudgedProps): ReactElement {
  if (best.bits === 0) return <p className="soft">{t(raceWords.nothingToLearn())}</p>;
  const share = made.bits / best.bits;
  if (share >= AS_GOOD) return <p className={styles.best}>{t(raceWords.asGood())}</p>;
  return (
    <details>
      <summary>{t(raceWords.better({ suggestion: tellTriple(best.cards) }))}</summary>
      <p className="soft">{t(sentences(raceWords.share({ share: percentOf(share) }), best.why), seat)}</p>
    </details>
  );
}

export function Judged({ review, seat, onJump }: JudgedProps & Jumping): ReactElement {
  const { seen, turn, made, learnt, chanceBefore, chanceAfter } = review;
  const guess = raceWords.guess({ before: chanceOf(chanceBefore), after: chanceOf(chanceAfter) });
  return (
    <li>
      <h3>
        <JumpButton seen={seen} onJump={onJump}>
          {t(raceWords.turn({ turn }))}
        </JumpButton>{' '}
        {t(tellTriple(made.cards))}
      </h3>
      <p>
        {t(learnt.length > 0 ? sentences(...learnt) : raceWords.nothingNew(), seat)}{' '}
        <span className="soft">{t(guess)}</span>
      </p>
      <Verdict review={review} seat={seat} />
    </li>
  );
}

export const SuggestionReviews = memo(function SuggestionReviews({
  record,
  seat,
  onSeat,
  onJump,
}: Omit<StoryProps, 'positions' | 'seen'>): ReactElement {
  const { found, state } = useStudy(
    useCallback<Study<SuggestionReview>>(
      (studies, report) => studies.suggestions(record, seat, report),
      [record, seat],
    ),
  );
  return (
    <Section title={raceWords.suggestions()}>
      <SelectField
        label={t(raceWords.youAre())}
        value={seat}
        options={record.seats.map((_, value) => ({ value, label: t(player(record, value)) }))}
        onChange={onSeat}
      />
      <Entries ordered>
        {found.map((review) => (
          <Judged key={review.seen} review={review} seat={seat} onJump={onJump} />
        ))}
      </Entries>
      {state === 'done' && found.length === 0 && <p className="soft">{t(raceWords.noSuggestions())}</p>}
      <StudyNotice state={state} />
    </Section>
  );
});
