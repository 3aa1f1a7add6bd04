import { memo, type ReactElement } from 'react';
import type { Seat } from '../../../../core/game.js';
import type { GameRecord } from '../../../../record/record.js';
import { chanceInWords, percent } from '../../../../solver/wording.js';
import { JumpButton, type Jumping } from '../../../../web/features/review/JumpButton.js';
import { SelectField } from '../../../../web/ui/fields.js';
import type { SuggestionReview } from '../../analysis/review/suggestions.js';
import { describeTriple } from '../../rules/wording.js';
import { StudyNotice } from './StudyNotice.js';
import { useStudy } from './use-study.js';

/** Whose suggestions are judged. */
export interface Studying {
  readonly seat: Seat;
  readonly onSeat: (seat: Seat) => void;
}

/** The measure comes from sampled deals, so a smaller gap than this is noise. */
const AS_GOOD = 0.95;

function Verdict({ made, best }: SuggestionReview): ReactElement {
  if (best.bits === 0)
    return <p className="soft">No suggestion in this room could have told you more about the solution.</p>;
  const share = made.bits / best.bits;
  if (share >= AS_GOOD) return <p className="review-best">As good as any suggestion in this room.</p>;
  return (
    <details>
      <summary>Better: {describeTriple(best.cards)}</summary>
      <p className="soft">
        Yours could be expected to reveal {percent(share)} as much as this one. {best.reason}
      </p>
    </details>
  );
}

export const SuggestionReviews = memo(function SuggestionReviews({
  record,
  seat,
  onSeat,
  onJump,
}: Jumping & Studying & { readonly record: GameRecord }): ReactElement {
  const { found, state } = useStudy({ record, seat });
  return (
    <section className="panel stack" aria-labelledby="review-suggestions">
      <h2 id="review-suggestions">Your suggestions</h2>
      <SelectField
        label="You are"
        value={seat}
        options={record.seats.map(({ name }, value) => ({ value, label: name }))}
        onChange={onSeat}
      />
      <ol className="review-list">
        {found.map((review) => (
          <li key={review.seen}>
            <h3>
              <JumpButton seen={review.seen} onJump={onJump}>
                Turn {review.turn}
              </JumpButton>{' '}
              {describeTriple(review.made.cards)}
            </h3>
            <p>
              {review.learnt.length > 0 ? review.learnt.join(' ') : 'It proved nothing new.'}{' '}
              <span className="soft">
                Your best guess: {chanceInWords(review.chanceBefore)} before, {chanceInWords(review.chanceAfter)} after.
              </span>
            </p>
            <Verdict {...review} />
          </li>
        ))}
      </ol>
      {state === 'done' && found.length === 0 && <p className="soft">You made no suggestion in this game.</p>}
      <StudyNotice state={state} />
    </section>
  );
});
