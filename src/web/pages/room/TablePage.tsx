import { type ReactElement, Suspense, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { useParams, useRoute } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import type { Value } from '../../../i18n/message.js';
import type { Mirror } from '../../../protocol/mirror.js';
import { mergeSaved } from '../../features/notebook/own-notes.js';
import { keepTokens, markDismissed, tokensFor } from '../../transport/my-tables.js';
import { claimPersonalLink, tablePath } from '../../transport/personal-link.js';
import { serverTransport } from '../../transport/server.js';
import { type OpenTable, TableContext } from '../../transport/table-context.js';
import { TableLink, type TableState } from '../../transport/table-link.js';
import type { Transport } from '../../transport/transport.js';
import { LinkButton } from '../../ui/Button.js';
import { useTheme } from '../../ui/document.js';
import { Page } from '../../ui/Page.js';
import { Bulletins, useBulletins } from './Bulletins.js';
import { BigLobby } from './lobby/BigLobby.js';
import { Lobby } from './lobby/Lobby.js';
import { Room } from './Room.js';
import styles from './TablePage.module.css';
import { roomWords } from './words.js';

interface TableProps {
  readonly table: string;
  readonly transport: Transport;
  readonly bigScreen: boolean;
}

function useLink({ table, transport, bigScreen }: TableProps): TableLink {
  const link = useMemo(
    () => new TableLink(table, { transport, mergeNotes: mergeSaved, tokens: bigScreen ? [] : undefined }),
    [table, transport, bigScreen],
  );
  useEffect(() => {
    const claim = (): void => claimPersonalLink(table);
    claim();
    markDismissed(table, false);
    addEventListener('hashchange', claim);
    const stop = link.start();
    return () => {
      removeEventListener('hashchange', claim);
      stop();
    };
  }, [link, table]);
  return link;
}

/** Players, onlookers and the big screen all follow a table to its rematch. */
function useRematch(table: string, next: string | null | undefined, bigScreen: boolean): void {
  useEffect(() => {
    if (!next) return;
    keepTokens(next, tokensFor(table));
    navigate(tablePath(next, bigScreen), { replace: true });
  }, [table, next, bigScreen]);
}

function openTable(link: TableLink, state: TableState, mirror: Mirror, warn: OpenTable['warn']): OpenTable {
  const mine = mirror.info.players.filter(({ id }) => mirror.own.some(({ player }) => player === id));
  return {
    ...state,
    link,
    mirror,
    mine,
    isHost: mine.some(({ id }) => id === mirror.info.host),
    warn,
    async act(request) {
      const answer = await link.request(request);
      if (!answer.ok) warn(t(reasonOf(answer.refusal)));
      return answer.ok;
    },
  };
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

function Opening(): ReactElement {
  return (
    <main className={styles.opening}>
      <h1>{t(roomWords.opening())}</h1>
    </main>
  );
}

/** A table from its lobby to its end, wherever its host runs. */
function TableRoom(props: TableProps): ReactElement {
  const { table, transport, bigScreen } = props;
  const link = useLink(props);
  const state = useSyncExternalStore(link.subscribe, link.get);
  const { online } = useSyncExternalStore(transport.status.subscribe, transport.status.get);
  const { mirror } = state;
  const { bulletins, warn } = useBulletins(mirror);
  useTheme(mirror?.edition.game);
  useRematch(table, mirror?.info.next, bigScreen);

  if (state.gone) return <Gone reason={state.gone} />;
  const Gathering = bigScreen ? BigLobby : Lobby;
  return (
    <>
      {mirror ? (
        <TableContext value={openTable(link, state, mirror, warn)}>
          <Suspense fallback={<Opening />}>
            {mirror.info.stage === 'lobby' ? <Gathering /> : <Room bigScreen={bigScreen} />}
          </Suspense>
        </TableContext>
      ) : (
        <Opening />
      )}
      <Bulletins bulletins={bulletins} online={online} trouble={state.trouble} bigScreen={bigScreen} />
    </>
  );
}

export default function TablePage(): ReactElement {
  const { id = '' } = useParams<{ id: string }>();
  const [bigScreen] = useRoute('/t/:id/tv');
  const [transport] = useState(serverTransport);
  return <TableRoom table={id} transport={transport} bigScreen={bigScreen} />;
}
