import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { Seat } from '../../../../core/game.js';
import { counted } from '../../../../core/lists.js';
import type { Setup } from '../../../../engine/setup.js';
import type { View } from '../../../../games/registries/types.js';
import { FaceToken } from '../../game/Face.js';
import { isOut, pieceOf } from '../../game/seats.js';
import type { Answer } from '../news/moments.js';
import './SeatStrip.css';

interface SeatStripProps {
  readonly setup: Setup;
  readonly view: View;
  /** The suggestion that is going round, in the order asked. */
  readonly answers: readonly Answer[];
  readonly badge?: (seat: Seat) => ReactNode;
}

const REPLIES: Readonly<Record<Answer['reply'], string>> = {
  asks: 'Asks',
  cannot: 'No',
  choosing: 'Hmm…',
  showed: 'Shows',
};

function Holdings({ view, seat }: { readonly view: View; readonly seat: Seat }): ReactNode {
  if (view.game === 'clou')
    return isOut(view, seat) ? (
      'Out'
    ) : (
      <span className="seat-cards">{counted(view.seats[seat]?.cards ?? 0, 'card')}</span>
    );
  return (
    <>
      {isOut(view, seat) && <span className="seat-dead">Dead </span>}
      {view.seats[seat]?.hasWeapon && (
        <span className="seat-holds seat-weapon">
          W<span>eapon </span>
        </span>
      )}
      {view.seats[seat]?.hasPower && (
        <span className="seat-holds seat-power">
          P<span>ower</span>
        </span>
      )}
    </>
  );
}

/** Everyone at the table, in turn order. */
export function SeatStrip({ setup, view, answers, badge }: SeatStripProps): ReactElement {
  return (
    <ol className={`seats ${setup.seats.length > 4 ? 'seats-many' : ''}`} aria-label="Players">
      {setup.seats.map(({ name, piece: id }, seat) => {
        const piece = pieceOf(setup, view, seat);
        const called = seat === view.me ? 'You' : name;
        const order = answers.findIndex((answer) => answer.seat === seat);
        const reply = answers[order]?.reply;
        return (
          <li
            key={id}
            className={`seat ${isOut(view, seat) ? 'seat-out' : ''}`}
            aria-current={view.turn === seat && view.phase !== 'over'}
            title={name === piece ? name : `${name}: ${piece}`}
          >
            <FaceToken edition={setup.edition} name={piece} />
            <span className="seat-name">{called}</span>
            {piece !== called && <span className="seat-piece">{piece}</span>}
            <span className="seat-facts">
              <span className="seat-holdings">
                <Holdings view={view} seat={seat} />
              </span>
              <span className="seat-badges">{badge?.(seat)}</span>
            </span>
            {reply && (
              <span
                key={`${answers[0]?.seat} ${view.round}`}
                className={`seat-reply seat-${reply}`}
                style={{ '--order': order } as CSSProperties}
                aria-hidden="true"
              >
                {REPLIES[reply]}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
