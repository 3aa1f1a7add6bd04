import { type ComponentType, type ReactNode, Suspense, useEffect, useState } from 'react';
import type { GameName } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import { Remarks } from '../../features/bots/Remarks.js';
import { useHeldGame } from '../../features/finale/use-held-game.js';
import type { OpenGame } from '../../features/game/open-game.js';
import { hints } from '../../features/hint/games.js';
import { pads } from '../../features/notebook/games.js';
import { RULEBOOKS } from '../../features/rules/games.js';
import { MuteButton } from '../../features/sound/MuteButton.js';
import { useSpeaker } from '../../features/sound/use-speaker.js';
import { useTableSounds } from '../../features/sound/use-table-sounds.js';
import { TableScreen, type TableScreenProps } from '../../features/table/TableScreen.js';
import { useTable } from '../../transport/table-context.js';
import { useLinkedGame } from '../../transport/use-linked-game.js';
import { ART } from '../../ui/art/games.js';
import { useTitle } from '../../ui/document.js';
import { fetchLater, fetchLaterParts } from '../../ui/later.js';
import { gameRooms } from './games.js';
import {
  Ceremony,
  Chat,
  DealtNotice,
  Ending,
  ErrandPrompt,
  FinishButton,
  Handover,
  LookButton,
  PrivateNotice,
  Recap,
  RoomMenu,
} from './later-parts.js';
import { Notices } from './Notices.js';
import { Opening } from './Opening.js';
import { SeatBadge } from './SeatBadge.js';
import { TableCode } from './TableCode.js';
import { turnCall } from './turn-cue.js';
import { useDevice } from './use-device.js';
import { roomWords } from './words.js';

/** Time for the dice to land. */
const FIRST_ROLL_MS = 1000;

interface RoomProps {
  readonly bigScreen: boolean;
  /** Wraps the table screen. */
  readonly Screen?: ComponentType<TableScreenProps>;
}

/** Fetches the rest of the table once dice have been thrown, or a round has passed without any. */
function useLaterParts(game: GameName, snapshot: OpenGame['snapshot'] | undefined): void {
  useEffect(() => {
    for (const parts of [pads, hints, RULEBOOKS]) fetchLater(() => parts.load(game));
  }, [game]);
  const underWay = snapshot && (snapshot.view.round > 1 || snapshot.events.some(({ type }) => type === 'threw'));
  useEffect(() => {
    const timer = underWay ? setTimeout(fetchLaterParts, FIRST_ROLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [underWay]);
}

function Playing({ bigScreen, Screen = TableScreen }: RoomProps): ReactNode {
  const table = useTable();
  const { chat, info, own } = table.mirror;
  // Both are fetched at once, and awaited: a table whose server then went away would fall over at its first picture.
  ART.load(table.mirror.edition.game).catch(() => {});
  const game = gameRooms.use(table.mirror.edition.game);
  ART.use(table.mirror.edition.game);
  const device = useDevice(game, table.link.table, table.mirror);
  const linked = useLinkedGame(table.link, device.viewer ?? 'public');
  const [read, setRead] = useState(chat.length);
  // The moves that were skipped reach the screen only after the finale.
  const [skipped, setSkipped] = useState(false);
  if (info.skipping !== skipped && info.stage === 'playing') setSkipped(info.skipping);
  const { edition, countdown } = table.mirror;
  const live: OpenGame | null =
    linked && device.snapshot
      ? {
          ...linked,
          snapshot: device.snapshot,
          play(move) {
            device.moving();
            return linked.play(move);
          },
        }
      : null;
  const pressed = countdown?.seats.some((seat) => device.playing.includes(seat)) ?? false;
  const { shown: openGame, moment, release } = useHeldGame(edition.game, live, pressed);
  const call = openGame && !moment ? turnCall(game, openGame.setup, openGame.snapshot, own, device.playing) : null;
  useTitle(call ?? edition.title);
  const playing = info.stage === 'playing';
  const speaker = useSpeaker(edition.game, { bigScreen, hasBigScreen: info.bigScreen ?? false, playing });
  useTableSounds(speaker, openGame?.snapshot, call);
  useLaterParts(edition.game, device.snapshot);
  if (!openGame) return null;

  const { setup } = openGame;
  const { shared, viewer, errand, heir } = device;
  if (heir !== null) return <Handover device={device} setup={setup} heir={heir} />;
  const look = shared && viewer === null && playing && <LookButton device={device} setup={setup} />;
  const alone = info.kind !== 'script' && own.length === 1 && info.players.filter(({ bot }) => !bot).length === 1;
  const covered = game.coversActions?.(openGame.snapshot.view) ?? false;
  const chatPanel = { label: t(roomWords.chat()), unread: chat.length - read, content: <Chat onRead={setRead} /> };
  return (
    <>
      <Screen
        openGame={openGame}
        bigScreen={bigScreen}
        endsSpentTurns={!shared && !moment}
        againstBots={alone}
        onHurry={alone ? () => void table.act({ type: 'skipAhead' }) : undefined}
        skipping={info.skipping || (moment !== null && skipped)}
        header={
          <>
            <TableCode bigScreen={bigScreen} />
            <MuteButton speaker={speaker} />
          </>
        }
        menu={(close) => <RoomMenu close={close} />}
        panels={info.kind === 'lobby' && !bigScreen ? [chatPanel] : []}
        seatBadge={(seat) => <SeatBadge seat={seat} />}
        notice={
          !moment && (
            <>
              <Notices waiting={openGame.snapshot.waiting} bigScreen={bigScreen} />
              {look && !errand && <DealtNotice device={device} setup={setup} />}
              {covered && look}
              {shared && viewer !== null && (
                <PrivateNotice key={viewer} device={device} setup={setup} viewer={viewer} />
              )}
            </>
          )
        }
        actions={!moment && errand && <ErrandPrompt key={errand.kind} errand={errand} device={device} setup={setup} />}
        extraActions={!covered && look}
        idleActions={!shared && <FinishButton />}
        endingActions={!bigScreen && <Ending openGame={openGame} />}
      />
      {!moment && !bigScreen && info.kind !== 'solo' && <Recap openGame={openGame} />}
      {!moment && !info.skipping && <Remarks openGame={openGame} />}
      {moment && (
        <Ceremony
          key={JSON.stringify(moment)}
          edition={setup.edition}
          moment={moment}
          me={viewer}
          play={speaker.play}
          onDone={release}
        />
      )}
    </>
  );
}

/** A game under way at a table. Whatever keeps the table open goes on while the game's parts are fetched. */
export function Room(props: RoomProps): ReactNode {
  return (
    <Suspense fallback={<Opening />}>
      <Playing {...props} />
    </Suspense>
  );
}
