import type { ReactNode } from 'react';
import type { Seat } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { t } from '../../../i18n/format.js';
import { list } from '../../../i18n/message.js';
import { WARNING_MS } from '../../../protocol/limits.js';
import { patienceMs, warningMs } from '../../../protocol/slow.js';
import type { PlayerInfo } from '../../../protocol/table.js';
import { usePassed } from '../../features/seat/use-passed.js';
import { named } from '../../features/setup/named.js';
import { tokensFor } from '../../transport/my-tables.js';
import { useTable } from '../../transport/table-context.js';
import { Button } from '../../ui/Button.js';
import { classes } from '../../ui/classes.js';
import { Notice } from '../../ui/Notice.js';
import { SlowNotice } from './later-parts.js';
import styles from './Notices.module.css';
import { Offer, StrandedSeats } from './Offer.js';
import { peopleWords } from './people-words.js';
import { TimeLeft } from './SeatBadge.js';
import { slowWords } from './slow/words.js';
import { roomWords } from './words.js';

/** For people who are connected but do not move, unless a clock is about to move for them. */
function Hurry({ awaited }: { readonly awaited: readonly PlayerInfo[] }): ReactNode {
  const { mirror, mine, waitingSince, deadline, act } = useTable();
  const { settings } = mirror.info;
  const tired = usePassed(waitingSince + patienceMs(settings));
  const ending = usePassed(deadline - warningMs(settings)) && mirror.countdown !== null;
  const silent = awaited.filter(
    (player) => (player.present || settings.slow) && !player.bot && !player.standIn && !mine.includes(player),
  );
  if (!tired || ending || silent.length === 0 || mine.length === 0) return null;
  return (
    <Offer text={t(roomWords.stillWaiting({ players: list(silent.map((player) => named(mirror, player))) }))}>
      <Button onClick={() => act({ type: 'hurry' })}>
        {t(settings.slow ? slowWords.hurry() : roomWords.hurry({ seconds: WARNING_MS / 1000 }))}
      </Button>
    </Offer>
  );
}

/** Whatever holds the game up, each with its remedy. */
export function Notices({ waiting, bigScreen }: { waiting: readonly Seat[]; bigScreen: boolean }): ReactNode {
  const { mirror, mine, lostSeat, act } = useTable();
  const { info, countdown, own } = mirror;
  if (info.closed) return <Notice>{t(roomWords.closed())}</Notice>;
  if (info.stage === 'over') return !bigScreen && <StrandedSeats />;
  if (info.skipping) return <Notice>{t(roomWords.playingOut())}</Notice>;

  const awaited = info.kind === 'script' ? [] : waiting.map((seat) => at(info.players, seat));
  const reader = own.length === 1 ? own[0]?.seat : null;
  const timed = countdown && own.some(({ seat, answered }) => countdown.seats.includes(seat) && !answered);
  return (
    <>
      {lostSeat && <Notice>{t(roomWords.lostSeat())}</Notice>}
      {!lostSeat &&
        !bigScreen &&
        mine.length === 0 &&
        info.kind !== 'script' &&
        tokensFor(mirror.table).length === 0 && (
          <p className="field-hint">{t(info.kind === 'solo' ? roomWords.soloOnlooker() : roomWords.onlooker())}</p>
        )}
      {!bigScreen && <StrandedSeats />}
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
        .filter(({ present, standIn }) => !present && !standIn && !info.settings.slow)
        .map((player) => (
          <Offer key={player.id} text={t(roomWords.awaited({ who: named(mirror, player) }))}>
            {mine.length > 0 && (
              <Button onClick={() => act({ type: 'handToBot', player: player.id })}>
                {t(roomWords.letBotPlay({ who: named(mirror, player) }))}
              </Button>
            )}
          </Offer>
        ))}
      {info.settings.slow && info.kind !== 'script' && mine.some(({ standIn }) => !standIn) && (
        <SlowNotice waiting={waiting} />
      )}
      <Hurry awaited={awaited} />
      {timed && countdown.kind === 'hurry' && (
        <Offer text={t(roomWords.hurried())}>
          <TimeLeft />
        </Offer>
      )}
      {timed && countdown.kind !== 'hurry' && (
        <p className={classes('field-hint', styles.offer)}>
          {t(countdown.kind === 'turn' ? roomWords.botWillMove() : roomWords.willPass())}
          <TimeLeft />
        </p>
      )}
    </>
  );
}
