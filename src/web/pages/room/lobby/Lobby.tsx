import type { ReactElement } from 'react';
import { seatLimits } from '../../../../edition/edition.js';
import { pitchOf } from '../../../features/setup/pitch.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { Notice } from '../../../ui/Notice.js';
import { Page } from '../../../ui/Page.js';
import { Chat } from '../Chat.js';
import { useBirthdayReminder } from './birthdays.js';
import { Invite } from './Invite.js';
import { PlayerForm } from './PlayerForm.js';
import { Players } from './Players.js';
import { TableSettings } from './TableSettings.js';
import './lobby.css';

function Welcome(): ReactElement {
  const { mirror, lostSeat } = useTable();
  const full = mirror.info.players.length >= seatLimits(mirror.edition).max;
  return (
    <section className="panel stack" aria-labelledby="lobby-welcome">
      <h2 id="lobby-welcome">{full ? 'Every seat is taken' : 'Pull up a chair'}</h2>
      {lostSeat && <Notice>You no longer have a seat at this table.</Notice>}
      {!full && <PlayerForm onDone={() => document.getElementById('lobby-players')?.focus()} />}
      <p className="field-hint">To watch, just stay on this page.</p>
    </section>
  );
}

function StartBar(): ReactElement {
  const { mirror, isHost, act } = useTable();
  const { players, host } = mirror.info;
  const missing = seatLimits(mirror.edition).min - players.length;
  const hostName = players.find(({ id }) => id === host)?.name ?? 'the host';
  const readiness =
    missing > 0
      ? `You need ${missing} more ${missing > 1 ? 'players or bots' : 'player or bot'}.`
      : 'Is everyone here?';
  return (
    <div className="launch lobby-launch">
      <p role="status">{isHost ? readiness : `You are in. Waiting for ${hostName} to start.`}</p>
      {isHost && (
        <Button variant="primary" large aria-disabled={missing > 0} onClick={() => act({ type: 'start' })}>
          Start
        </Button>
      )}
    </div>
  );
}

export function Lobby(): ReactElement {
  const table = useTable();
  const { mirror, mine, isHost } = table;
  const { edition, info } = mirror;
  useBirthdayReminder(table);
  return (
    <Page
      title={edition.title}
      lead={pitchOf(edition)}
      actions={
        <a className="button button-quiet" href={`/rules/${edition.game}`} target="_blank" rel="noopener">
          Rules (new tab)
        </a>
      }
    >
      <div className={`lobby ${isHost ? 'lobby-hosting' : ''}`}>
        <div className="lobby-column">
          {mine.length === 0 && <Welcome />}
          <Players />
          <TableSettings />
        </div>
        <div className="lobby-column">
          {info.code && (
            <section className="panel paper stack lobby-invite" aria-labelledby="lobby-invite">
              <h2 id="lobby-invite">Invite the others</h2>
              <Invite code={info.code} />
            </section>
          )}
          <section className="panel stack lobby-chat" aria-labelledby="lobby-chat">
            <h2 id="lobby-chat">Table talk</h2>
            <Chat />
          </section>
        </div>
      </div>
      {mine.length > 0 && <StartBar />}
    </Page>
  );
}
