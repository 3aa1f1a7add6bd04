import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import type { Progress } from '../../../../protocol/party.js';
import { FaceToken } from '../../../features/game/Face.js';
import { Glyph } from '../../../ui/Glyph.js';
import { useParty } from './context.js';
import styles from './Tables.module.css';
import { partyWords } from './words.js';

/** `brief` is for a phone's top bar, which has no room for words. */
export function RoundClock({ brief }: { readonly brief?: boolean }): ReactNode {
  const { bellAt } = useParty();
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 500);
    return () => clearInterval(timer);
  }, []);
  if (bellAt === null) return null;
  const seconds = Math.max(0, Math.ceil((bellAt - Date.now()) / 1000));
  return (
    <span className={styles.clock} role="timer" aria-label={t(partyWords.untilBell())}>
      <Glyph name="clock" />
      {seconds > 0 || brief
        ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
        : t(partyWords.bellRung())}
    </span>
  );
}

function Table({ number, progress }: { readonly number: number; readonly progress: Progress }): ReactElement {
  const { edition } = useParty().hall.mirror;
  const { places, round, turn, result } = progress;
  const markOf = (seat: number): 'won' | 'out' | 'toMove' | undefined => {
    if (result?.winner === seat) return 'won';
    if (places[seat]?.out) return 'out';
    return !result && turn === seat ? 'toMove' : undefined;
  };
  const title: Message = partyWords.table({ number });
  return (
    <section className={styles.table} aria-label={t(title)} data-over={result !== null || undefined}>
      <h2>
        {t(title)} <small>{t(result ? partyWords.finished() : partyWords.lap({ round }))}</small>
      </h2>
      <ul>
        {places.map(({ guest, name, piece }, seat) => {
          const mark = markOf(seat);
          return (
            <li key={piece} data-mark={mark}>
              <FaceToken edition={edition} name={piece} />
              <bdi>{name}</bdi>
              {guest === null && <small>{t(partyWords.bot())}</small>}
              {mark && (
                <small className={mark === 'won' ? undefined : 'visually-hidden'}>{t(partyWords[mark]())}</small>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** How far each of the round's games has come. */
export function Tables({ columns }: { readonly columns?: number }): ReactElement {
  const { tables } = useParty().party;
  return (
    <section
      className={styles.tables}
      aria-label={t(partyWords.tables())}
      style={columns ? { gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` } : undefined}
    >
      {tables.map((progress, index) => (
        <Table key={progress.table} number={index + 1} progress={progress} />
      ))}
    </section>
  );
}
