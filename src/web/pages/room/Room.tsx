import { type ReactNode, useState } from 'react';
import { at } from '../../../core/lists.js';
import type { Setup } from '../../../engine/setup.js';
import type { Own } from '../../../protocol/table.js';
import { TableScreen } from '../../features/table/TableScreen.js';
import { useAddress, withoutScheme } from '../../transport/address.js';
import { useTable } from '../../transport/table-context.js';
import { Chat } from './Chat.js';
import { DealtNotice, ErrandPrompt, Handover, LookButton, PrivateNotice } from './Curtain.js';
import { Ending } from './Ending.js';
import { Notices } from './Notices.js';
import { FinishButton, RoomMenu } from './RoomMenu.js';
import { SeatBadge } from './SeatBadge.js';
import { isAnsweredInPrivate } from './shared-device.js';
import { useTurnCue } from './turn-cue.js';
import { type Device, useDevice } from './use-device.js';
import { useOpenGame, useSetup } from './use-open-game.js';

function turnCall({ snapshot, playing, shared }: Device, setup: Setup, own: readonly Own[]): string | null {
  if (!snapshot || snapshot.result) return null;
  const { view, waiting } = snapshot;
  const passing = view.game === 'cthluedo' && isAnsweredInPrivate(view);
  const seat = own.find(
    (mine) => playing.includes(mine.seat) && waiting.includes(mine.seat) && !(passing && mine.alwaysPass),
  )?.seat;
  if (seat === undefined) return null;
  return shared ? `${at(setup.seats, seat).name}’s turn` : 'Your turn';
}

function TableCode({ bigScreen }: { readonly bigScreen: boolean }): ReactNode {
  const { mirror, mine } = useTable();
  const { origin } = useAddress();
  const { code, kind } = mirror.info;
  if (!code || (kind === 'solo' && mine.length > 0)) return null;
  return (
    <p className={`room-code ${bigScreen ? 'room-code-big' : ''} ${mine.length > 0 ? 'room-code-seated' : ''}`}>
      <span>{bigScreen ? withoutScheme(origin) : mine.length > 0 ? 'Code' : 'Watching'}</span> <b>{code}</b>
    </p>
  );
}

/** A game under way at the server's table. */
export function Room({ bigScreen }: { readonly bigScreen: boolean }): ReactNode {
  const table = useTable();
  const { chat, info, own } = table.mirror;
  const setup = useSetup(table);
  const device = useDevice(table.link.table, table.mirror);
  const openGame = useOpenGame(table, setup, device);
  const [read, setRead] = useState(chat.length);
  useTurnCue(setup.edition.title, turnCall(device, setup, own));
  if (!openGame) return null;

  const { shared, viewer, errand, heir } = device;
  if (heir !== null) return <Handover device={device} setup={setup} heir={heir} />;
  const look = shared && viewer === null && info.stage === 'playing' && <LookButton device={device} setup={setup} />;
  // On a phone the suggestion's picker covers the actions, just when the cards are most needed.
  const suggesting = openGame.snapshot.view.phase === 'suggest';
  const chatPanel = { label: 'Chat', unread: chat.length - read, content: <Chat onRead={setRead} /> };
  return (
    <TableScreen
      openGame={openGame}
      bigScreen={bigScreen}
      endsSpentTurns={!shared}
      skipping={info.skipping}
      header={<TableCode bigScreen={bigScreen} />}
      menu={(close) => <RoomMenu close={close} />}
      panels={info.kind === 'lobby' && !bigScreen ? [chatPanel] : []}
      seatBadge={(seat) => <SeatBadge seat={seat} />}
      notice={
        <>
          <Notices waiting={openGame.snapshot.waiting} bigScreen={bigScreen} />
          {look && !errand && <DealtNotice device={device} setup={setup} />}
          {suggesting && look}
          {shared && viewer !== null && <PrivateNotice key={viewer} device={device} setup={setup} viewer={viewer} />}
        </>
      }
      actions={errand && <ErrandPrompt key={errand.kind} errand={errand} device={device} setup={setup} />}
      extraActions={!suggesting && look}
      idleActions={!shared && <FinishButton />}
      endingActions={!bigScreen && <Ending />}
    />
  );
}
