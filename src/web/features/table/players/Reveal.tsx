import type { ReactElement, ReactNode } from 'react';
import { useEffect, useId, useRef } from 'react';
import type { Seat } from '../../../../core/events.js';
import type { Result } from '../../../../core/game.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { View } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { list } from '../../../../i18n/message.js';
import { classes } from '../../../ui/classes.js';
import { FaceToken } from '../../game/Face.js';
import { tellResult } from '../actions/prompt.js';
import { useScreen } from '../games.js';
import styles from './Reveal.module.css';

interface RevealProps {
  readonly setup: Setup;
  /** Of a finished game. */
  readonly view: View;
  readonly result: Result;
  /** Seats that a bot played at the end. */
  readonly standIns?: readonly Seat[];
  /** Buttons, kept in view. */
  readonly children?: ReactNode;
}

export function Verdict({ children }: { readonly children: ReactNode }): ReactElement {
  return <p className={styles.verdict}>{children}</p>;
}

export function RevealRow({
  term,
  children,
}: {
  readonly term: ReactNode;
  readonly children: ReactNode;
}): ReactElement {
  return (
    <div className={styles.row}>
      <dt>{term}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface SeatRowProps extends Omit<RevealProps, 'result'> {
  readonly seat: Seat;
  /** What the game calls a player who is out. */
  readonly out: Message;
}

export function SeatRow({ setup, view, seat, out, children }: SeatRowProps): ReactElement {
  const screen = useScreen(setup);
  const who = player(setup, seat);
  const notes = [...(seat === view.me ? [who] : []), ...(screen.isOut(view, seat) ? [out] : [])];
  const term = (
    <>
      <FaceToken edition={setup.edition} name={screen.pieceOf(setup, view, seat)} />
      {t(who)}
      {notes.length > 0 && <small> {t(list(notes, 'commas'), view.me)}</small>}
    </>
  );
  return <RevealRow term={term}>{children}</RevealRow>;
}

/** The end of a game: who won, and every card that was secret. */
export function Reveal({ setup, view, result, standIns, children }: RevealProps): ReactElement {
  const screen = useScreen(setup);
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  // Someone who is writing a note or reading the log is left in peace.
  useEffect(() => {
    if (document.activeElement?.closest('[data-part=dock]')) heading.current?.focus();
  }, []);
  const { winner } = result;
  return (
    <section
      className={classes(styles.reveal, winner !== null && !standIns?.includes(winner) && styles.won)}
      data-part="reveal"
      aria-labelledby={id}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.body} tabIndex={0}>
        <h2 ref={heading} id={id} tabIndex={-1} data-first>
          {winner !== null && <FaceToken edition={setup.edition} name={screen.pieceOf(setup, view, winner)} />}
          {t(tellResult(setup, result, standIns), view.me)}
        </h2>
        <screen.Truth setup={setup} view={view} result={result} />
      </div>
      {children && <div className={styles.foot}>{children}</div>}
    </section>
  );
}
