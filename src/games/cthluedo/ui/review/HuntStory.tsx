import { memo, type ReactElement, useMemo } from 'react';
import { at } from '../../../../core/lists.js';
import { nameOf } from '../../../../engine/layout.js';
import type { Setup } from '../../../../engine/setup.js';
import type { Position } from '../../../../record/position.js';
import { Chip, playerAs, TaskLine } from '../../../../web/features/review/Chip.js';
import { JumpButton, type Jumping } from '../../../../web/features/review/JumpButton.js';
import { huntOf, type NearMiss } from '../../analysis/review/hunt.js';

function describeMiss(setup: Setup, { seat, task, room, weapon, lacked }: NearMiss): string {
  const met = `${nameOf(setup, seat)} was with ${task.who} in ${room}`;
  switch (lacked) {
    case 'how':
      return `${met}, but held ${weapon === null ? 'no Weapon' : `${weapon}, not ${task.how}`}.`;
    case 'where':
      return `${met}, holding ${weapon}, but the gods wanted it done in ${task.where}.`;
    case 'chance':
      return `${met}, holding ${weapon}. One blow would have won, but they parted first.`;
    case 'foiled':
      return `${met} and attacked with ${weapon}. It would have won, but a Power got in the way.`;
  }
}

export const HuntStory = memo(function HuntStory({
  positions,
  onJump,
}: Jumping & { readonly positions: readonly Position[] }): ReactElement {
  const { setup } = at(positions, 0);
  const { edition } = setup;
  const { tasks, journeys, nearMisses } = useMemo(() => huntOf(positions), [positions]);
  const winner = positions.at(-1)?.result?.winner;
  return (
    <>
      <div className="review-columns">
        <section className="panel stack" aria-labelledby="review-hunts">
          <h2 id="review-hunts">Who hunted whom</h2>
          <ul className="review-list">
            {setup.seats.map(({ name, piece }, seat) => (
              <li key={piece}>
                <h3>
                  <Chip
                    edition={edition}
                    name={piece}
                    label={`${playerAs(name, piece)}${seat === winner ? ', the winner' : ''}`}
                  />
                </h3>
                {at(tasks, seat).map((task, index) => (
                  <p key={task.seen}>
                    {index === 0 ? (
                      'Hunted'
                    ) : (
                      <JumpButton seen={task.seen} onJump={onJump}>
                        From round {task.round}
                      </JumpButton>
                    )}{' '}
                    {task.cultist !== piece && `as ${task.cultist}: `}
                    <TaskLine edition={edition} task={task} />
                  </p>
                ))}
              </li>
            ))}
          </ul>
        </section>
        <section className="panel stack" aria-labelledby="review-misses">
          <h2 id="review-misses">Near misses</h2>
          {nearMisses.length === 0 && (
            <p className="soft">No hunter came within one card of a sacrifice and missed it.</p>
          )}
          <ol className="review-list">
            {nearMisses.map((miss) => (
              <li key={`${miss.seat} ${miss.seen}`}>
                <p>
                  <JumpButton seen={miss.seen} onJump={onJump}>
                    Round {miss.round}
                  </JumpButton>{' '}
                  {describeMiss(setup, miss)}
                </p>
              </li>
            ))}
          </ol>
        </section>
      </div>
      <section className="panel stack" aria-labelledby="review-journeys">
        <h2 id="review-journeys">The Weapons’ journeys</h2>
        <ul className="review-list">
          {journeys.map(({ weapon, stops }) => (
            <li key={weapon} className="journey">
              <h3>
                <Chip edition={edition} name={weapon} />
              </h3>
              <ol>
                {stops.map((stop) => (
                  <li key={stop.seen} className={'seat' in stop ? 'journey-held' : undefined}>
                    <JumpButton seen={stop.seen} onJump={onJump}>
                      {'seat' in stop ? nameOf(setup, stop.seat) : stop.room}{' '}
                      <small>{stop.seen === 1 ? 'the deal' : `round ${stop.round}`}</small>
                    </JumpButton>
                  </li>
                ))}
              </ol>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
});
