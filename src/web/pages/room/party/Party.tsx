import { type ReactElement, useMemo } from 'react';
import type { PartyInfo } from '../../../../protocol/party.js';
import { useTable } from '../../../transport/table-context.js';
import { Room } from '../Room.js';
import { BigGathering, BigHall } from './BigScreens.js';
import { Cheers } from './Cheers.js';
import { type OpenParty, PartyContext, useParty } from './context.js';
import { Gathering } from './Gathering.js';
import { PartyScreen } from './PartyScreen.js';
import { Tournament } from './Tournament.js';

function Scene(): ReactElement {
  const { hall, party, me, bigScreen } = useParty();
  const { stage } = hall.mirror.info;
  if (stage === 'lobby') return bigScreen ? <BigGathering /> : <Gathering />;
  if (party.plan.form === 'tournament') return bigScreen ? <BigHall /> : <Tournament />;
  const isLatecomer = stage === 'playing' && !me && !party.organiser && !bigScreen;
  return isLatecomer ? <Gathering /> : <Room bigScreen={bigScreen} Screen={PartyScreen} />;
}

/** A party from its first guest to its podium, on a phone or on the TV. */
export default function Party({ party, bigScreen }: { party: PartyInfo; bigScreen: boolean }): ReactElement {
  const hall = useTable();
  const { leftMs } = party;
  const bellAt = useMemo(() => (leftMs === null ? null : Date.now() + leftMs), [leftMs]);
  const guests = party.guests.filter(({ removed }) => !removed);
  const open: OpenParty = {
    hall,
    party,
    guests,
    me: guests.find(({ id }) => id === party.me),
    bigScreen,
    bellAt,
    nameOf: (guest) => party.guests.find(({ id }) => id === guest)?.name ?? '',
    ask: (asked) => hall.act({ type: 'party', asked }),
  };
  return (
    <PartyContext value={open}>
      <Scene />
      <Cheers />
    </PartyContext>
  );
}
