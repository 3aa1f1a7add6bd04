import type { ReactElement } from 'react';
import { lazy, Suspense } from 'react';
import { seatLimits } from '../../../../edition/edition.js';
import { t } from '../../../../i18n/format.js';
import { isLocalTable } from '../../../../protocol/table.js';
import { LanguageButton } from '../../../features/language/LanguageButton.js';
import { ClaimHost } from '../../../features/seat/HostRole.js';
import { named } from '../../../features/setup/named.js';
import { Pitch } from '../../../features/setup/Pitch.js';
import { rulesPath } from '../../../features/setup/rules-path.js';
import { StartBar } from '../../../features/setup/StartBar.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { Notice } from '../../../ui/Notice.js';
import { hrefOf } from '../../../ui/navigation.js';
import { Page } from '../../../ui/Page.js';
import { Chat } from '../Chat.js';
import { StrandedSeats } from '../Offer.js';
import { useBirthdayReminder } from './birthdays.js';
import { Invite } from './Invite.js';
import styles from './Lobby.module.css';
import { PlayerForm } from './PlayerForm.js';
import { Players } from './Players.js';
import { TableSettings } from './TableSettings.js';
import { lobbyWords } from './words.js';

const HostingHelp = lazy(() => import('../../../features/share/HostingHelp.js'));

function Welcome(): ReactElement {
  const { mirror, lostSeat } = useTable();
  const full = mirror.info.players.length >= seatLimits(mirror.edition).max;
  return (
    <section className="panel stack" aria-labelledby="lobby-welcome">
      <h2 id="lobby-welcome">{full ? t(lobbyWords.full()) : t(lobbyWords.welcome())}</h2>
      {lostSeat && <Notice>{t(lobbyWords.lostSeat())}</Notice>}
      {!full && <PlayerForm onDone={() => document.getElementById('lobby-players')?.focus()} />}
      <p className="field-hint">{t(lobbyWords.toWatch())}</p>
      {mirror.info.players.some(({ present }) => !present) && <p className="field-hint">{t(lobbyWords.hadSeat())}</p>}
    </section>
  );
}

function Readiness(): ReactElement {
  const { mirror, isHost, act } = useTable();
  const { players, host } = mirror.info;
  const missing = seatLimits(mirror.edition).min - players.length;
  const hosting = players.find(({ id }) => id === host);
  const readiness = missing > 0 ? lobbyWords.needMore({ missing }) : lobbyWords.everyoneHere();
  const waiting = hosting ? lobbyWords.waitingFor({ who: named(mirror, hosting) }) : lobbyWords.waitingForHost();
  return (
    <StartBar floating>
      <p role="status">{t(isHost ? readiness : waiting)}</p>
      <ClaimHost />
      {isHost && (
        <Button variant="primary" large aria-disabled={missing > 0} onClick={() => act({ type: 'start' })}>
          {t(lobbyWords.start())}
        </Button>
      )}
    </StartBar>
  );
}

function Company(): ReactElement {
  const { info } = useTable().mirror;
  return (
    <>
      {info.code && (
        <section className={classes('panel paper stack', styles.invite)} aria-labelledby="lobby-invite">
          <h2 id="lobby-invite">{t(lobbyWords.invite())}</h2>
          <Invite code={info.code} />
        </section>
      )}
      <section className={classes('panel stack', styles.chat)} aria-labelledby="lobby-chat">
        <h2 id="lobby-chat">{t(lobbyWords.chat())}</h2>
        <Chat />
      </section>
    </>
  );
}

export function Lobby(): ReactElement {
  const table = useTable();
  const { mirror, mine, isHost } = table;
  const { edition } = mirror;
  useBirthdayReminder(table);
  return (
    <Page
      title={edition.title}
      lead={
        <Suspense>
          <Pitch edition={edition} />
        </Suspense>
      }
      actions={
        <>
          <LanguageButton bare />
          <a className="button button-quiet" href={hrefOf(rulesPath(edition))} target="_blank" rel="noopener">
            {t(lobbyWords.rules())}
          </a>
        </>
      }
    >
      <div className={classes(styles.lobby, isHost && styles.hosting)}>
        <div className={styles.column}>
          <StrandedSeats />
          {mine.length === 0 && <Welcome />}
          <Players />
          <Suspense>
            <TableSettings />
          </Suspense>
        </div>
        <div className={styles.column}>
          <Suspense>
            {isLocalTable(mirror.table) ? <HostingHelp edition={edition} className={styles.invite} /> : <Company />}
          </Suspense>
        </div>
      </div>
      {mine.length > 0 && <Readiness />}
    </Page>
  );
}
