import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import type { Seat } from '../../../core/game.js';
import { t } from '../../../i18n/format.js';
import { locale } from '../../../i18n/language.js';
import { DAY, HOUR } from '../../../protocol/slow.js';
import { useTable } from '../../transport/table-context.js';
import { classes } from '../../ui/classes.js';
import { Glyph } from '../../ui/Glyph.js';
import { peopleWords } from './people-words.js';
import styles from './SeatBadge.module.css';
import { roomWords } from './words.js';

const URGENT_SECONDS = 5;

function onTheClock(seconds: number): string {
  if (seconds <= HOUR) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const [unit, length] = seconds > 2 * DAY ? ['day', DAY] : ['hour', HOUR];
  return Math.floor(seconds / length).toLocaleString(locale(), { style: 'unit', unit });
}

export function TimeLeft(): ReactElement {
  const { deadline } = useTable();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.ceil((deadline - Date.now()) / 1000));
  return (
    <span
      className={classes(styles.badge, seconds <= URGENT_SECONDS && styles.alarm)}
      role="timer"
      aria-label={t(roomWords.timeLeft())}
    >
      <Glyph name="clock" />
      {onTheClock(seconds)}
    </span>
  );
}

export function SeatBadge({ seat }: { readonly seat: Seat }): ReactNode {
  const { info, countdown } = useTable().mirror;
  const player = info.players[seat];
  if (!player || info.stage === 'over') return null;
  return (
    <>
      {player.standIn && <span className={styles.badge}>{t(peopleWords.botPlaying())}</span>}
      {!player.standIn && !player.present && info.kind !== 'script' && !info.settings.slow && (
        <span className={classes(styles.badge, styles.alarm)}>{t(peopleWords.away())}</span>
      )}
      {countdown?.seats.includes(seat) && <TimeLeft />}
    </>
  );
}
