import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Seat } from '../../../../core/events.js';
import { player } from '../../../../engine/players.js';
import type { Setup } from '../../../../engine/setup.js';
import type { View } from '../../../../games/registries/types.js';
import { t } from '../../../../i18n/format.js';
import type { Message } from '../../../../i18n/message.js';
import { card } from '../../../../i18n/message.js';
import { classes } from '../../../ui/classes.js';
import { FaceToken } from '../../game/Face.js';
import { Fitted, shorteningsOf } from '../Fitted.js';
import { useScreen } from '../games.js';
import type { Reply } from '../news/headline.js';
import { tableWords } from '../words.js';
import styles from './SeatStrip.module.css';

/** A fact under a player's name. A crowded phone leaves out a `minor` one, and cuts a chip down to its initial. */
export type Holding = { readonly text: Message } & (
  | { readonly minor?: boolean }
  | { readonly chip: 'gold' | 'violet'; readonly initial: Message }
);

interface SeatStripProps {
  readonly setup: Setup;
  readonly view: View;
  readonly replies: readonly Reply[];
  readonly badge?: (seat: Seat) => ReactNode;
  readonly onPiece: (suspect: string) => void;
}

function Fact({ holding }: { readonly holding: Holding }): ReactElement {
  if (!('chip' in holding)) return <span className={classes(holding.minor && styles.minor)}>{t(holding.text)} </span>;
  return (
    <span className={classes(styles.chip, styles[holding.chip])} data-initial={t(holding.initial)}>
      <span>{t(holding.text)} </span>
    </span>
  );
}

/** Everyone at the table, in turn order. */
export function SeatStrip({ setup, view, replies, badge, onPiece }: SeatStripProps): ReactElement {
  const screen = useScreen(setup);
  return (
    <ol
      className={classes(styles.seats, setup.seats.length > 4 && styles.many)}
      data-part="seats"
      aria-label={t(tableWords.players())}
    >
      {setup.seats.map(({ piece: id }, seat) => {
        const who = player(setup, seat);
        const name = t(seat === view.me ? tableWords.you() : who);
        const piece = screen.pieceOf(setup, view, seat);
        const order = replies.findIndex((reply) => reply.seat === seat);
        const reply = replies[order];
        return (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard has the same in the menu, without a stop for each seat
          <li
            key={id}
            className={classes(styles.seat, screen.isOut(view, seat) && styles.out)}
            aria-current={view.turn === seat && view.phase !== 'over'}
            title={t(tableWords.seatTitle({ who, piece: card(piece) }))}
            onClick={() => onPiece(piece)}
          >
            <FaceToken edition={setup.edition} name={piece} />
            <Fitted className={styles.name} text={name} shorter={shorteningsOf(name)} />
            <Fitted className={styles.piece} text={t(card(piece))} />
            <span className={styles.facts}>
              <span className={styles.holdings}>
                {screen.holdings(view, seat).map((holding) => (
                  <Fact key={holding.text.code} holding={holding} />
                ))}
              </span>
              <span className={styles.badges} data-part="badges">
                {badge?.(seat)}
              </span>
            </span>
            {reply?.stamp && (
              <span
                key={`${replies[0]?.seat} ${view.round}`}
                className={styles.reply}
                data-reply={reply.tone}
                style={{ '--order': order } as CSSProperties}
                aria-hidden="true"
              >
                {t(reply.stamp)}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
