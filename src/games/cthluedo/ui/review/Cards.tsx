import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.js';
import type { Edition } from '../../../../edition/edition.js';
import { player } from '../../../../engine/players.js';
import { t } from '../../../../i18n/format.js';
import { card } from '../../../../i18n/message.js';
import type { Position } from '../../../../record/position.js';
import { Chip, Chips } from '../../../../web/features/review/Chip.js';
import { Holder, OpenCards } from '../../../../web/features/review/OpenCards.js';
import { storyWords } from '../../../../web/features/review/words.js';
import { rich } from '../../../../web/ui/rich.js';
import type { Hand } from '../../rules/types.js';
import styles from './Cards.module.css';
import { huntStoryWords } from './words.js';

interface TaskProps {
  readonly edition: Edition;
  readonly task: Pick<Hand, 'who' | 'how' | 'where'>;
}

export function TaskLine({ edition, task: { who, how, where } }: TaskProps): ReactElement {
  const chip = (name: string) => (): ReactElement => <Chip edition={edition} name={name} />;
  const task = huntStoryWords.task({ quarry: card(who), how: card(how), where: card(where) });
  return (
    <span className={styles.task}>
      {rich(task, { quarryCard: chip(who), howCard: chip(how), whereCard: chip(where) })}
    </span>
  );
}

export function Cards({ position }: { readonly position: Position }): ReactElement | null {
  const { setup } = position;
  const { edition } = setup;
  const [view, secrets] = [position.view('public'), position.secrets()];
  if (view.game !== 'cthluedo' || !secrets || !('piles' in secrets)) return null;
  return (
    <OpenCards>
      {view.seats.map(({ cultist, place }, seat) => {
        const hand = at(secrets.hands, seat);
        const who = storyWords.playerAs({ who: player(setup, seat), piece: card(cultist) });
        const weapon = hand.weapon === null ? huntStoryWords.noWeapon() : card(hand.weapon);
        const power = hand.power === null ? huntStoryWords.noPower() : card(hand.power);
        return (
          <Holder
            key={cultist}
            name={<Chip edition={edition} name={cultist} label={place ? who : huntStoryWords.dead({ who })} />}
          >
            <TaskLine edition={edition} task={hand} />
            <p className="soft">{t(huntStoryWords.held({ weapon, power }))}</p>
          </Holder>
        );
      })}
      {edition.rooms.map(({ name }, room) => {
        const pile = at(secrets.piles, room);
        return (
          pile.length > 0 && (
            <Holder key={name} className={styles.pile} name={t(huntStoryWords.pile({ room: card(name) }))}>
              <Chips edition={edition} names={pile} />
            </Holder>
          )
        );
      })}
    </OpenCards>
  );
}
