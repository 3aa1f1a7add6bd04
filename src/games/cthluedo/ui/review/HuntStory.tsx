import { memo, type ReactElement, type ReactNode, useMemo } from 'react';
import { at } from '../../../../core/lists.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import { t } from '../../../../i18n/format.js';
import { card, type Message } from '../../../../i18n/message.js';
import { Chip } from '../../../../web/features/review/Chip.js';
import type { StoryProps } from '../../../../web/features/review/game-review.js';
import { JumpButton } from '../../../../web/features/review/JumpButton.js';
import { Columns, Entries, Section } from '../../../../web/features/review/Story.js';
import { storyWords } from '../../../../web/features/review/words.js';
import { rich } from '../../../../web/ui/rich.js';
import { type Chanted, huntOf, type NearMiss, type Stop, type Task } from '../../analysis/review/hunt.js';
import { TaskLine } from './Cards.js';
import styles from './HuntStory.module.css';
import { huntStoryWords } from './words.js';

function tellMiss(setup: Setup, { seat, hand, room, why }: NearMiss): Message {
  const met = { hunter: player(setup, seat), quarry: card(hand.who), room: card(room) };
  if (hand.weapon === null) return huntStoryWords.unarmed(met);
  const armed = { ...met, weapon: card(hand.weapon) };
  if (why === 'how') return huntStoryWords.wrongWeapon({ ...armed, how: card(hand.how) });
  if (why === 'where') return huntStoryWords.wrongPlace({ ...armed, where: card(hand.where) });
  return why === 'foiled' ? huntStoryWords.foiled(armed) : huntStoryWords.lostChance({ ...armed, why });
}

function tellChant(setup: Setup, { seat, cultist, room, how, kind }: Chanted): Message {
  return huntStoryWords.chant({
    hunter: player(setup, seat),
    cultist: card(cultist),
    room: card(room),
    how: card(how),
    kind,
  });
}

function tellTask({ seen, round, cultist }: Task, piece: string): Message {
  if (seen === 1) return huntStoryWords.hunted();
  return cultist === piece
    ? huntStoryWords.huntedLater({ round })
    : huntStoryWords.huntedAs({ round, cultist: card(cultist) });
}

function tellStop(setup: Setup, stop: Stop): Message {
  const holder = 'seat' in stop ? player(setup, stop.seat) : card(stop.room);
  return stop.seen === 1 ? huntStoryWords.firstStop({ holder }) : huntStoryWords.stop({ holder, round: stop.round });
}

export const HuntStory = memo(function HuntStory({
  positions,
  onJump,
}: Pick<StoryProps, 'positions' | 'onJump'>): ReactElement {
  const { setup } = at(positions, 0);
  const { edition } = setup;
  const { tasks, journeys, nearMisses, chants } = useMemo(() => huntOf(positions), [positions]);
  const winner = positions.at(-1)?.result?.winner;
  const jump = ({ seen }: { readonly seen: number }, name: ReactNode): ReactElement => (
    <JumpButton seen={seen} onJump={onJump}>
      {name}
    </JumpButton>
  );
  return (
    <>
      <Columns>
        <Section title={huntStoryWords.hunts()}>
          <Entries>
            {setup.seats.map(({ piece }, seat) => {
              const who = storyWords.playerAs({ who: player(setup, seat), piece: card(piece) });
              return (
                <li key={piece}>
                  <h3>
                    <Chip edition={edition} name={piece} label={seat === winner ? storyWords.winner({ who }) : who} />
                  </h3>
                  {at(tasks, seat).map((task) => (
                    <p key={task.seen}>
                      {rich(tellTask(task, piece), {
                        jump: (name) => jump(task, name),
                        task: () => <TaskLine edition={edition} task={task} />,
                      })}
                    </p>
                  ))}
                </li>
              );
            })}
          </Entries>
        </Section>
        <Section title={huntStoryWords.misses()}>
          {nearMisses.length === 0 && <p className="soft">{t(huntStoryWords.noMisses())}</p>}
          <Entries ordered>
            {nearMisses.map((miss) => (
              <li key={`${miss.seat} ${miss.seen}`}>
                <p>
                  {jump(miss, t(huntStoryWords.round({ round: miss.round })))} {t(tellMiss(setup, miss))}
                </p>
              </li>
            ))}
          </Entries>
        </Section>
      </Columns>
      {chants.length > 0 && (
        <Section title={huntStoryWords.chants()}>
          <Entries ordered>
            {chants.map((chant) => (
              <li key={chant.seen}>
                <p>
                  {jump(chant, t(huntStoryWords.round({ round: chant.round })))} {t(tellChant(setup, chant))}
                </p>
              </li>
            ))}
          </Entries>
        </Section>
      )}
      <Section title={huntStoryWords.journeys()}>
        <Entries>
          {journeys.map(({ weapon, stops }) => (
            <li key={weapon} className={styles.journey}>
              <h3>
                <Chip edition={edition} name={weapon} />
              </h3>
              <ol>
                {stops.map((stop) => (
                  <li key={stop.seen} className={'seat' in stop ? styles.held : undefined}>
                    {jump(stop, rich(tellStop(setup, stop), { small: (time) => <small>{time}</small> }))}
                  </li>
                ))}
              </ol>
            </li>
          ))}
        </Entries>
      </Section>
    </>
  );
});
