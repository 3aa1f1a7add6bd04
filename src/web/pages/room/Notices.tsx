import type { ReactElement, ReactNode } from 'react';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { t } from '../../../i18n/format.js';
import { named } from '../../features/setup/named.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Notice } from '../../ui/Notice.js';
import styles from './Notices.module.css';
import { peopleWords } from './people-words.js';
import { TimeLeft } from './SeatBadge.js';
import { roomWords } from './words.js';

function Offer({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactElement {
  return (
    <Notice className={styles.tight}>
      <div className={styles.offer}>
        <span>{text}</span>
        {children}
      </div>
    </Notice>
  );
}

/** Whatever holds the game up, each with its remedy. */
export function Notices({ waiting, bigScreen }: { waiting: readonly Seat[]; bigScreen: boolean }): ReactNode {
  const { mirror, mine, lostSeat, act } = useTable();
  const { info, countdown, own } = mirror;
  if (info.closed) return <Notice>{t(roomWords.closed())}</Notice>;
  if (info.stage === 'over') return null;
  if (info.skipping) return <Notice>{t(roomWords.playingOut())}</Notice>;

  const awaited = info.kind === 'script' ? [] : waiting.map((seat) => at(info.players, seat));
  const reader = own.length === 1 ? own[0]?.seat : null;
  const timed = countdown && own.some(({ seat }) => countdown.seats.includes(seat));
  return (
    <>
      {lostSeat && <Notice>{t(roomWords.lostSeat())}</Notice>}
      {!lostSeat && !bigScreen && mine.length === 0 && info.kind === 'lobby' && (
        <p className="field-hint">{t(roomWords.onlooker())}</p>
      )}
      {mine
        .filter(({ standIn }) => standIn)
        .map((player) => (
          <Offer key={player.id} text={t(roomWords.botPlaysFor({ who: named(mirror, player) }), reader)}>
            <Button variant="primary" onClick={() => act({ type: 'takeBack', player: player.id })}>
              {t(peopleWords.takeBack())}
            </Button>
          </Offer>
        ))}
      {awaited
        .filter(({ present, standIn }) => !present && !standIn)
        .map((player) => (
          <Offer key={player.id} text={t(roomWords.awaited({ who: named(mirror, player) }))}>
            {mine.length > 0 && (
              <Button onClick={() => act({ type: 'handToBot', player: player.id })}>
                {t(roomWords.letBotPlay({ who: named(mirror, player) }))}
              </Button>
            )}
          </Offer>
        ))}
      {timed && (
        <p className={classes('field-hint', styles.offer)}>
          {t(countdown.kind === 'turn' ? roomWords.botWillMove() : roomWords.willPass())}
          <TimeLeft />
        </p>
      )}
    </>
  );
}
