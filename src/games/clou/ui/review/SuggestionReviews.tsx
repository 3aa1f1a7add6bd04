import { memo, type ReactElement, useCallback, useState } from 'react';
import type { Seat } from '../../../../core/game.js';
import { player } from '../../../../engine/players.js';
import { t } from '../../../../i18n/format.js';
import { sentences } from '../../../../i18n/message.js';
import { chanceOf, percentOf } from '../../../../solver/chances.js';
import type { StoryProps } from '../../../../web/features/review/game-review.js';
import { JumpButton, type Jumping } from '../../../../web/features/review/JumpButton.js';
import { Entries, Section } from '../../../../web/features/review/Story.js';
import { SelectField } from '../../../../web/ui/fields.js';
import { accuracyOf, shareOfBest } from '../../analysis/review/accuracy.js';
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

function Verdict({ review, seat }: JudgedProps): ReactElement {
  const [share, { best }] = [shareOfBest(review), review];
  if (share === null) return <p className="soft">{t(raceWords.nothingToLearn())}</p>;
  if (share === 1) return <p className={styles.best}>{t(raceWords.asGood())}</p>;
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
  const [first] = useState(seat);
  const { found, state } = useStudy(
    useCallback<Study<SuggestionReview>>(
      (studies, report) => studies.suggestions(record, first, report),
      [record, first],
    ),
  );
  const of = (whose: Seat): SuggestionReview[] => found.filter((review) => review.seat === whose);
  const accuracies = record.seats.map((_, whose) => ({ whose, accuracy: accuracyOf(of(whose)) }));
  return (
    <Section title={raceWords.suggestions()}>
      <SelectField
        label={t(raceWords.youAre())}
        value={seat}
        options={record.seats.map((_, value) => ({ value, label: t(player(record, value)) }))}
        onChange={onSeat}
      />
      <Entries ordered>
        {of(seat).map((review) => (
          <Judged key={review.seen} review={review} seat={seat} onJump={onJump} />
        ))}
      </Entries>
      {state === 'done' && of(seat).length === 0 && <p className="soft">{t(raceWords.noSuggestions())}</p>}
      {state === 'done' && (
        <div>
          <h3>{t(raceWords.accuracy())}</h3>
          <p className="soft">{t(raceWords.accuracyMethod())}</p>
          <dl className={styles.accuracies}>
            {accuracies.map(({ whose, accuracy }) => (
              <div key={whose}>
                <dt>
                  <bdi>{t(player(record, whose))}</bdi>
                </dt>
                <dd>{t(accuracy === null ? raceWords.unrated() : raceWords.accuracyFigure({ accuracy }))}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      <StudyNotice state={state} />
    </Section>
  );
});
