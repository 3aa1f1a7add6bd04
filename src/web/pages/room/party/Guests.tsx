import type { ReactElement, ReactNode } from 'react';
import type { Seat } from '../../../../core/game.js';
import { at, range } from '../../../../core/lists.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { type GuestInfo, TEAM_NAMES } from '../../../../protocol/party.js';
import { Piece } from '../../../ui/art/Piece.js';
import { Button } from '../../../ui/Button.js';
import { useParty } from './context.js';
import styles from './Guests.module.css';
import { partyWords } from './words.js';

interface GroupProps {
  readonly title: Message;
  readonly sign?: ReactNode;
  readonly members: readonly GuestInfo[];
  readonly empty?: Message | false;
  /** The way into this group, for a guest who is not in it. */
  readonly door?: { readonly label: Message; readonly seat: Seat | null } | false;
}

function Group({ title, sign, members, empty, door }: GroupProps): ReactElement {
  const { hall, party, me, ask } = useParty();
  const tell = (guest: GuestInfo): Message | string => {
    const { name } = guest;
    if (guest.resting) return partyWords.resting({ name });
    if (guest === me) return partyWords.you({ name });
    if (guest.late && party.plan.form === 'teams') return partyWords.late({ name });
    return guest.present ? name : partyWords.away({ name });
  };
  const mine = me && members.includes(me);
  return (
    <section className={styles.group} data-mine={mine || undefined} aria-label={t(title)}>
      <h2>
        {sign}
        {t(title)}
      </h2>
      {members.length > 0 && (
        <ul>
          {members.map((guest) => (
            <li key={guest.id} data-faint={guest.resting || !guest.present || undefined}>
              <bdi>{t(tell(guest))}</bdi>
            </li>
          ))}
        </ul>
      )}
      {empty && <p className="soft">{t(empty)}</p>}
      {door && me && !mine && hall.mirror.info.stage === 'lobby' && (
        <Button onClick={() => ask({ act: 'sit', seat: door.seat })}>{t(door.label)}</Button>
      )}
    </section>
  );
}

/** Who is here, and with whom. */
export function Guests(): ReactElement {
  const { hall, party, guests } = useParty();
  const { form, seats } = party.plan;
  const sitting = (seat: Seat | null): GuestInfo[] => guests.filter((guest) => guest.seat === seat);
  const free = range(seats).find((seat) => sitting(seat).length === 0);
  return (
    <div className={styles.groups} data-form={form}>
      {form === 'teams' &&
        range(seats).map((seat) => (
          <Group
            key={seat}
            title={partyWords.team({ name: at(TEAM_NAMES, seat) })}
            sign={<Piece card={at(hall.mirror.edition.suspects, seat)} className={styles.piece} />}
            members={sitting(seat)}
            empty={sitting(seat).length === 0 && partyWords.botSeat()}
            door={{ label: partyWords.joinTeam({ name: at(TEAM_NAMES, seat) }), seat }}
          />
        ))}
      {form === 'audience' && (
        <>
          <Group
            title={partyWords.players()}
            members={guests.filter(({ seat }) => seat !== null)}
            empty={free !== undefined && partyWords.botSeat()}
            door={free !== undefined && { label: partyWords.takeSeat(), seat: free }}
          />
          <Group
            title={partyWords.audience()}
            members={sitting(null)}
            door={{ label: partyWords.watchInstead(), seat: null }}
          />
        </>
      )}
      {form === 'tournament' && <Group title={partyWords.guests({ count: guests.length })} members={guests} />}
    </div>
  );
}
