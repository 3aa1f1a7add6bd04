import { memo, type ReactElement } from 'react';
import { at } from '../../../../core/lists.js';
import type { Position } from '../../../../record/position.js';
import type { GameRecord } from '../../../../record/record.js';
import { chanceInWords } from '../../../../solver/wording.js';
import { Chip } from '../../../../web/features/review/Chip.js';
import { JumpButton, type Jumping } from '../../../../web/features/review/JumpButton.js';
import type { Race } from '../../analysis/review/race.js';
import { RaceChart } from './RaceChart.js';
import { StudyNotice } from './StudyNotice.js';
import { type Studying, SuggestionReviews } from './SuggestionReviews.js';
import { useStudy } from './use-study.js';

interface StoryProps extends Jumping, Studying {
  readonly record: GameRecord;
  readonly positions: readonly Position[];
  readonly seen: number;
}

/** A proof of more letters stays folded until it is asked for. */
const SHORT_PROOF = 400;

const Breakthroughs = memo(function Breakthroughs({
  record,
  positions,
  race,
  onJump,
}: Omit<StoryProps, 'seen' | keyof Studying> & { readonly race: Race }): ReactElement {
  const winner = positions.at(-1)?.result?.winner;
  const order = [...record.seats.keys()].sort((one, other) => rank(race, one) - rank(race, other));
  return (
    <section className="panel stack" aria-labelledby="review-known">
      <h2 id="review-known">When each could have known</h2>
      <ul className="review-list">
        {order.map((seat) => {
          const { name, piece } = at(record.seats, seat);
          const { breakthrough, chances } = at(race.runners, seat);
          const fate =
            chances.length < race.moments.length
              ? 'Accused without proof, and was wrong.'
              : seat === winner
                ? 'Accused without proof, and was right.'
                : 'Had no proof by the end.';
          return (
            <li key={seat}>
              <h3>
                <Chip edition={record.edition} name={piece} label={seat === winner ? `${name}, the winner` : name} />
              </h3>
              {breakthrough ? (
                <>
                  <p>
                    Had all the evidence after{' '}
                    <JumpButton seen={breakthrough.seen} onJump={onJump}>
                      {breakthrough.turn === 0 ? 'the deal' : `turn ${breakthrough.turn}`}
                    </JumpButton>
                  </p>
                  <p className="soft">The reasons, as {name} would give them:</p>
                  {breakthrough.reasons.map(({ card, steps }) => (
                    <details key={card} open={seat === order[0] && steps.join('').length <= SHORT_PROOF}>
                      <summary>Why {card}?</summary>
                      <ol className="review-reasons">
                        {steps.map((step) => (
                          <li key={step}>{step}</li>
                        ))}
                      </ol>
                    </details>
                  ))}
                </>
              ) : (
                <p className="soft">
                  {fate} The best guess then had a chance of {chanceInWords(chances.at(-1) ?? 0)}.
                </p>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
});

/** The first to know comes first; then the rest, by how close they came. */
function rank({ runners }: Race, seat: number): number {
  const { breakthrough, chances } = at(runners, seat);
  return breakthrough?.seen ?? 1e9 - (chances.at(-1) ?? 0);
}

export function ClouStory({ record, positions, seen, seat, onSeat, onJump }: StoryProps): ReactElement {
  const { found, state } = useStudy({ record });
  const [race] = found;
  return (
    <>
      <section className="panel stack" aria-labelledby="review-race">
        <h2 id="review-race">The race for the solution</h2>
        <p className="soft">
          Each player’s chance of naming the solution, with a flawless notebook and the best guess that it allowed.
          {race?.exact === false && ' This deck is so large that some chances are estimates.'}
        </p>
        {race ? <RaceChart setup={record} race={race} seen={seen} onJump={onJump} /> : <StudyNotice state={state} />}
      </section>
      <div className="review-columns">
        {race && <Breakthroughs record={record} positions={positions} race={race} onJump={onJump} />}
        <SuggestionReviews record={record} seat={seat} onSeat={onSeat} onJump={onJump} />
      </div>
    </>
  );
}
