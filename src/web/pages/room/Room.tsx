import { type ReactNode, useState } from 'react';
import { player } from '../../../engine/players.js';
import type { Setup } from '../../../engine/setup.js';
import { t } from '../../../i18n/format.js';
import type { Own } from '../../../protocol/table.js';
import type { GameRoom } from '../../features/game/game-room.js';
import type { OpenGame } from '../../features/game/open-game.js';
import { TableScreen } from '../../features/table/TableScreen.js';
import { useTable } from '../../transport/table-context.js';
import { useLinkedGame } from '../../transport/use-linked-game.js';
import { Chat } from './Chat.js';
import { DealtNotice, ErrandPrompt, Handover, LookButton, PrivateNotice } from './Curtain.js';
import { Ending } from './Ending.js';
import { gameRooms } from './games.js';
import { Notices } from './Notices.js';
import { FinishButton, RoomMenu } from './RoomMenu.js';
import { SeatBadge } from './SeatBadge.js';
import { TableCode } from './TableCode.js';
import { useTurnCue } from './turn-cue.js';
import { type Device, useDevice } from './use-device.js';
import { roomWords } from './words.js';

function turnCall(
  game: GameRoom,
  { snapshot, playing, shared }: Device,
  setup: Setup,
  own: readonly Own[],
): string | null {
  if (!snapshot || snapshot.result) return null;
  const { view, waiting } = snapshot;
  const passing = game.privateAnswer(view) === 'question';
  const seat = own.find(
    (mine) => playing.includes(mine.seat) && waiting.includes(mine.seat) && !(passing && mine.alwaysPass),
  )?.seat;
  if (seat === undefined) return null;
  const { title } = setup.edition;
  return t(shared ? roomWords.theirTurn({ who: player(setup, seat), title }) : roomWords.yourTurn({ title }));
}

/** A game under way at a table. */
export function Room({ bigScreen }: { readonly bigScreen: boolean }): ReactNode {
  const table = useTable();
  const { chat, info, own } = table.mirror;
  const game = gameRooms.use(table.mirror.edition.game);
  const device = useDevice(game, table.link.table, table.mirror);
  const linked = useLinkedGame(table.link, device.viewer ?? 'public');
  const [read, setRead] = useState(chat.length);
  useTurnCue(table.mirror.edition.title, linked && turnCall(game, device, linked.setup, own));
  if (!linked || !device.snapshot) return null;

  const { setup } = linked;
  const openGame: OpenGame = {
    ...linked,
    snapshot: device.snapshot,
    play(move) {
      device.moving();
      return linked.play(move);
    },
  };
  const { shared, viewer, errand, heir } = device;
  if (heir !== null) return <Handover device={device} setup={setup} heir={heir} />;
  const look = shared && viewer === null && info.stage === 'playing' && <LookButton device={device} setup={setup} />;
  const alone = info.kind !== 'script' && own.length === 1 && info.players.filter(({ bot }) => !bot).length === 1;
  const covered = game.coversActions?.(openGame.snapshot.view) ?? false;
  const chatPanel = { label: t(roomWords.chat()), unread: chat.length - read, content: <Chat onRead={setRead} /> };
  return (
    <TableScreen
      openGame={openGame}
      bigScreen={bigScreen}
      endsSpentTurns={!shared}
      againstBots={alone}
      onHurry={alone ? () => void table.act({ type: 'skipAhead' }) : undefined}
      skipping={info.skipping}
      header={<TableCode bigScreen={bigScreen} />}
      menu={(close) => <RoomMenu close={close} />}
      panels={info.kind === 'lobby' && !bigScreen ? [chatPanel] : []}
      seatBadge={(seat) => <SeatBadge seat={seat} />}
      notice={
        <>
          <Notices waiting={openGame.snapshot.waiting} bigScreen={bigScreen} />
          {look && !errand && <DealtNotice device={device} setup={setup} />}
          {covered && look}
          {shared && viewer !== null && <PrivateNotice key={viewer} device={device} setup={setup} viewer={viewer} />}
        </>
      }
      actions={errand && <ErrandPrompt key={errand.kind} errand={errand} device={device} setup={setup} />}
      extraActions={!covered && look}
      idleActions={!shared && <FinishButton />}
      endingActions={!bigScreen && <Ending />}
    />
  );
}
