import { createContext, type ReactElement, type ReactNode, use, useEffect, useMemo, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import type { GuestId } from '../../../../protocol/party.js';
import { mergeSaved } from '../../../features/notebook/own-notes.js';
import { openTable } from '../../../features/seat/use-open-table.js';
import { TableScreen, type TableScreenProps } from '../../../features/table/TableScreen.js';
import { tokensFor } from '../../../transport/my-tables.js';
import { TableContext, useTable } from '../../../transport/table-context.js';
import { TableLink } from '../../../transport/table-link.js';
import { tableTransport } from '../../../transport/tables.js';
import { useLinkState } from '../../../transport/use-link-state.js';
import { Button } from '../../../ui/Button.js';
import { Notice } from '../../../ui/Notice.js';
import { Page } from '../../../ui/Page.js';
import { Room } from '../Room.js';
import { Arrival } from './Arrival.js';
import { useParty } from './context.js';
import { Organiser } from './Organiser.js';
import { ChatBox } from './PartyChat.js';
import { PartyMenu, SitOut } from './PartyMenu.js';
import { Results } from './Results.js';
import { tellRound, tellScoring } from './rounds.js';
import { MyRank, Standings } from './Standings.js';
import { RoundClock, Tables } from './Tables.js';
import { partyWords } from './words.js';

const LeaveTable = createContext((): void => {});

function RoundScreen(props: TableScreenProps): ReactElement {
  const { party } = useParty();
  const { table } = useTable().mirror;
  const number = party.tables.findIndex((each) => each.table === table) + 1;
  const { view, result } = props.openGame.snapshot;
  return (
    <TableScreen
      {...props}
      header={
        <>
          <RoundClock brief />
          {props.header}
        </>
      }
      notice={
        <>
          {view.round <= 1 && !result && (
            <p>
              <b>{t(partyWords.table({ number }))}</b> · {t(tellRound(party))}
            </p>
          )}
          {props.notice}
        </>
      }
      menu={() => <PartyMenu />}
      idleActions={null}
      endingActions={
        <Button variant="primary" onClick={use(LeaveTable)}>
          {t(partyWords.seeStandings())}
        </Button>
      }
    />
  );
}

/** The hall stays open behind it, so that the next round finds the guest. */
function MyTable({ table }: { readonly table: string }): ReactNode {
  const { hall } = useParty();
  const hallId = hall.link.table;
  const link = useMemo(
    () => new TableLink(table, { transport: tableTransport(table), mergeNotes: mergeSaved, tokens: tokensFor(hallId) }),
    [table, hallId],
  );
  useEffect(() => link.start(), [link]);
  const open = openTable(link, useLinkState(link), hall.warn);
  if (!open) return <Hall />;
  return (
    <TableContext value={open}>
      <Room bigScreen={false} Screen={RoundScreen} />
    </TableContext>
  );
}

function Hall(): ReactElement {
  const { hall, party, me } = useParty();
  const { info } = hall.mirror;
  if (info.stage === 'over') return <Results title={partyWords.finalStandings()} lead={tellScoring()} />;
  const dealtIn = me && !me.resting && party.round < party.plan.rounds && !party.organiser;
  return (
    <Page title={t(tellRound(party))} lead={t(tellScoring())} width="narrow" actions={<RoundClock />}>
      <Organiser />
      <Arrival />
      <MyRank />
      {dealtIn && <Notice tone="good">{t(partyWords.waitForRound())}</Notice>}
      <SitOut />
      {party.leftMs !== null && <Tables />}
      <Standings lines={party.standings} />
      <ChatBox />
    </Page>
  );
}

/** A guest's game for as long as they want to look at it, and otherwise the hall. */
export function Tournament(): ReactElement {
  const { party, me } = useParty();
  const isMe = ({ guest }: { readonly guest: GuestId | null }): boolean => guest === me?.id;
  const mine = party.tables.find(({ places }) => places.some(isMe));
  const [left, setLeft] = useState(mine?.result ? mine.table : null);
  if (!mine || mine.table === left) return <Hall />;
  return (
    <LeaveTable value={() => setLeft(mine.table)}>
      <MyTable key={mine.table} table={mine.table} />
    </LeaveTable>
  );
}
