import type { ReactElement, ReactNode } from 'react';
import { Suspense, useEffect, useId, useRef } from 'react';
import type { Seat } from '../../../../core/events.js';
import type { Result } from '../../../../core/game.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { View } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { list } from '../../../../i18n/message.js';
import { Portrait } from '../../../ui/art/Portrait.js';
import { Button } from '../../../ui/Button.js';
import { classes } from '../../../ui/classes.js';
import { Glyph } from '../../../ui/Glyph.js';
import { Crime } from '../../finale/Crime.js';
import { findCard } from '../../game/cards.js';
import { FaceToken } from '../../game/Face.js';
import { tellResult } from '../actions/prompt.js';
import { useScreen } from '../games.js';
import { tableWords } from '../words.js';
import styles from './Reveal.module.css';

interface RevealProps {
  readonly setup: Setup;
  /** Of a finished game. */
  readonly view: View;
  readonly result: Result;
  /** Seats that a bot played at the end. */
  readonly standIns?: readonly Seat[];
  /** Puts the reveal away, to see the board. */
  readonly onClose?: () => void;
  /** Buttons, kept in view. */
  readonly children?: ReactNode;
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
      <bdi>{t(who)}</bdi>
      {notes.length > 0 && <small> {t(list(notes, 'commas'), view.me)}</small>}
    </>
  );
  return <RevealRow term={term}>{children}</RevealRow>;
}

/** The end of a game: who won, and every card that was secret. */
export function Reveal({ setup, view, result, standIns, onClose, children }: RevealProps): ReactElement {
  const screen = useScreen(setup);
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  // Someone who is writing a note or reading the log is left in peace.
  useEffect(() => {
    if (document.activeElement?.closest('[data-part=dock]')) heading.current?.focus();
  }, []);
  const { winner } = result;
  const { edition } = setup;
  return (
    <section
      className={classes(styles.reveal, winner !== null && !standIns?.includes(winner) && styles.won)}
      data-part="reveal"
      aria-labelledby={id}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className={styles.body} tabIndex={0}>
        <h2 ref={heading} id={id} tabIndex={-1} data-first>
          {winner !== null && (
            <Portrait
              game={edition.game}
              card={findCard(edition, screen.pieceOf(setup, view, winner)).card}
              className={styles.winner}
            />
          )}
          {t(tellResult(setup, result, standIns), view.me)}
        </h2>
        <Suspense>
          <Crime setup={setup} view={view} result={result} />
        </Suspense>
        <screen.Truth setup={setup} view={view} result={result} />
      </div>
      {onClose && (
        <Button
          variant="quiet"
          className={styles.close}
          aria-label={t(tableWords.seeBoard())}
          title={t(tableWords.seeBoard())}
          onClick={onClose}
        >
          <Glyph name="close" />
        </Button>
      )}
      {children && <div className={styles.foot}>{children}</div>}
    </section>
  );
}
