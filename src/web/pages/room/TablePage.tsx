import { lazy, type ReactElement, Suspense, useEffect, useSyncExternalStore } from 'react';
import { useParams, useRoute } from 'wouter';
import type { GameName } from '../../../edition/edition.js';
import { t } from '../../../i18n/format.js';
import type { Value } from '../../../i18n/message.js';
import { isLocalTable } from '../../../protocol/table.js';
import { useRetelling } from '../../features/game/use-retelling.js';
import { goToRematch, openTable, useLink } from '../../features/seat/use-open-table.js';
import { TableContext } from '../../transport/table-context.js';
import { LinkButton } from '../../ui/Button.js';
import { useTheme } from '../../ui/document.js';
import { fetchLaterParts } from '../../ui/later.js';
import { Page } from '../../ui/Page.js';
import { Bulletins, useBulletins } from './Bulletins.js';
import { gameRooms } from './games.js';
import { AnswerClaim } from './later-parts.js';
import { Opening } from './Opening.js';
import { Room } from './Room.js';
import { roomWords } from './words.js';

const Party = lazy(() => import('./party/Party.js'));
const Lobby = lazy(async () => ({ default: (await import('./lobby/Lobby.js')).Lobby }));
const BigLobby = lazy(async () => ({ default: (await import('./lobby/BigLobby.js')).BigLobby }));

/** Fetches a game's own part of the table ahead of time. */
export async function prepareTable(game: GameName): Promise<void> {
  await gameRooms.load(game);
}

function Gone({ reason }: { readonly reason: Value }): ReactElement {
  return (
    <Page title={t(roomWords.gone())} lead={t(reason)} width="narrow">
      <div className="row">
        <LinkButton href="/" variant="primary">
          {t(roomWords.startGame())}
        </LinkButton>
        <LinkButton href="/j">{t(roomWords.joinWithCode())}</LinkButton>
      </div>
    </Page>
  );
}

/** A table from its lobby to its end, wherever its host runs. */
export default function TablePage(): ReactElement {
  const { id: table = '' } = useParams<{ id: string }>();
  const [bigScreen] = useRoute('/t/:id/tv');
  const [link, state] = useLink(table, bigScreen);
  const { status } = link.transport;
  const { online } = useSyncExternalStore(status.subscribe, status.get);
  const { mirror, trouble, sending } = state;
  const { bulletins, warn } = useBulletins(mirror);
  useTheme(mirror?.edition.game);
  useRetelling(mirror?.edition);
  // A server may be away by the time that they are wanted.
  useEffect(() => (isLocalTable(table) ? undefined : fetchLaterParts()), [table]);
  const next = mirror?.info.next;
  useEffect(() => {
    if (next) goToRematch(table, next, { bigScreen, replace: true });
  }, [table, next, bigScreen]);

  if (state.gone) return <Gone reason={state.gone} />;
  const open = openTable(link, state, warn);
  const Gathering = bigScreen ? BigLobby : Lobby;
  const scene = mirror?.info.stage === 'lobby' ? <Gathering /> : <Room bigScreen={bigScreen} />;
  return (
    <>
      {open ? (
        <TableContext value={open}>
          <Suspense fallback={<Opening />}>
            {open.mirror.party ? <Party party={open.mirror.party} bigScreen={bigScreen} /> : scene}
          </Suspense>
          {open.mirror.info.claimant !== null && <AnswerClaim />}
        </TableContext>
      ) : (
        <Opening />
      )}
      <Bulletins bulletins={bulletins} online={online} trouble={trouble} sending={sending} bigScreen={bigScreen} />
    </>
  );
}
