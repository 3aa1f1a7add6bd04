import { type ReactElement, useEffect, useMemo, useSyncExternalStore } from 'react';
import { useParams, useRoute } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import type { Mirror } from '../../../protocol/mirror.js';
import { line } from '../../transport/line.js';
import { keepTokens, markDismissed, tokensFor } from '../../transport/my-tables.js';
import { claimPersonalLink, tablePath } from '../../transport/personal-link.js';
import { type OpenTable, TableContext } from '../../transport/table-context.js';
import { TableLink, type TableState } from '../../transport/table-link.js';
import { LinkButton } from '../../ui/Button.js';
import { useTheme } from '../../ui/document.js';
import { Page } from '../../ui/Page.js';
import { Bulletins, useBulletins } from './Bulletins.js';
import { BigLobby } from './lobby/BigLobby.js';
import { Lobby } from './lobby/Lobby.js';
import { Room } from './Room.js';
import './room.css';

function useLink(table: string, seated: boolean): TableLink {
  const link = useMemo(() => new TableLink(table, seated), [table, seated]);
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
      if (!answer.ok) warn(answer.refusal.message);
      return answer.ok;
    },
  };
}

function Gone({ reason }: { readonly reason: string }): ReactElement {
  return (
    <Page title="This table is not here" lead={reason} width="narrow">
      <div className="row">
        <LinkButton href="/" variant="primary">
          Start a game
        </LinkButton>
        <LinkButton href="/j">Join with a code</LinkButton>
      </div>
    </Page>
  );
}

export default function TablePage(): ReactElement {
  const { id = '' } = useParams<{ id: string }>();
  const [bigScreen] = useRoute('/t/:id/tv');
  const link = useLink(id, !bigScreen);
  const state = useSyncExternalStore(link.subscribe, link.get);
  const { online } = useSyncExternalStore(line.subscribe, line.get);
  const { mirror } = state;
  const { bulletins, warn } = useBulletins(mirror);
  useTheme(mirror?.edition.game);
  useRematch(id, mirror?.info.next, bigScreen);

  if (state.gone) return <Gone reason={state.gone} />;
  const Gathering = bigScreen ? BigLobby : Lobby;
  return (
    <>
      {mirror ? (
        <TableContext value={openTable(link, state, mirror, warn)}>
          {mirror.info.stage === 'lobby' ? <Gathering /> : <Room bigScreen={bigScreen} />}
        </TableContext>
      ) : (
        <main className="room-opening">
          <h1>Opening the table…</h1>
        </main>
      )}
      <Bulletins bulletins={bulletins} online={online} trouble={state.trouble} />
    </>
  );
}
