import { memo, type ReactElement } from 'react';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import { t } from '../../../../i18n/format.js';
import { card, type Message, sentences } from '../../../../i18n/message.js';
import { chanceOf } from '../../../../solver/chances.js';
import { Chip } from '../../../../web/features/review/Chip.js';
import type { StoryProps } from '../../../../web/features/review/game-review.js';
import { JumpButton } from '../../../../web/features/review/JumpButton.js';
import { Entries, Section } from '../../../../web/features/review/Story.js';
import { storyWords } from '../../../../web/features/review/words.js';
import { rich } from '../../../../web/ui/rich.js';
import type { Race } from '../../analysis/review/race.js';
import styles from './Breakthroughs.module.css';
import { raceWords } from './words.js';

/** A proof of more letters stays folded until it is asked for. */
const SHORT_PROOF = 400;

/** The first to know comes first; then the rest, by how close they came. */
function rank({ runners }: Race, seat: number): number {
  const { breakthrough, lastChance } = at(runners, seat);
  return breakthrough?.seen ?? 1e9 - lastChance;
}

/** What became of a player who never had proof. */
function fateOf(positions: StoryProps['positions'], seat: number): Message {
  for (const { event } of positions.flatMap(({ told }) => told)) {
    if (event.type === 'accused' && event.seat === seat)
      return event.right ? raceWords.guessedRight() : raceWords.guessedWrong();
  }
  return raceWords.noProof();
}

/** Everyone's proofs stand side by side, so nobody in them is "you". */
export const Breakthroughs = memo(function Breakthroughs({
  positions,
  race,
  onJump,
}: Pick<StoryProps, 'positions' | 'onJump'> & { readonly race: Race }): ReactElement {
  const { setup, result } = at(positions, positions.length - 1);
  const order = [...setup.seats.keys()].sort((one, other) => rank(race, one) - rank(race, other));
  return (
    <Section title={raceWords.known()}>
      <Entries>
        {order.map((seat) => {
          const { breakthrough, lastChance } = at(race.runners, seat);
          const who = player(setup, seat);
          const won = seat === result?.winner;
          return (
            <li key={seat}>
              <h3>
                <Chip
                  edition={setup.edition}
                  name={at(setup.seats, seat).piece}
                  label={won ? storyWords.winner({ who }) : who}
                />
              </h3>
              {breakthrough ? (
                <>
                  <p>
                    {rich(
                      breakthrough.turn === 0 ? raceWords.knewAtDeal() : raceWords.knew({ turn: breakthrough.turn }),
                      {
                        jump: (time) => (
                          <JumpButton seen={breakthrough.seen} onJump={onJump}>
                            {time}
                          </JumpButton>
                        ),
                      },
                    )}
                  </p>
                  <p className="soft">{t(raceWords.reasons({ who }))}</p>
                  {breakthrough.reasons.map((reason) => {
                    const steps = reason.steps.map((step) => t(step));
                    return (
                      <details key={reason.card} open={seat === order[0] && steps.join('').length <= SHORT_PROOF}>
                        <summary>{t(raceWords.why({ card: card(reason.card) }))}</summary>
                        <ol className={styles.reasons}>
                          {steps.map((step) => (
                            <li key={step}>{step}</li>
                          ))}
                        </ol>
                      </details>
                    );
                  })}
                </>
              ) : (
                <p className="soft">
                  {t(sentences(fateOf(positions, seat), raceWords.lastChance({ chance: chanceOf(lastChance) })))}
                </p>
              )}
            </li>
          );
        })}
      </Entries>
    </Section>
  );
});
