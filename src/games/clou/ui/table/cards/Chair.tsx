import type { CSSProperties, ReactElement } from 'react';
import type { Seat } from '../../../../../core/events.js';
import { at, range } from '../../../../../core/lists.js';
import { player } from '../../../../../engine/players.js';
import type { Setup } from '../../../../../engine/setup.js';
import { t } from '../../../../../i18n/format.js';
import { FaceToken } from '../../../../../web/features/game/Face.js';
import { Fitted, shorteningsOf } from '../../../../../web/features/table/Fitted.js';
import { tableWords } from '../../../../../web/features/table/words.js';
import type { Answer, Question } from '../../../analysis/questions.js';
import type { ClouView } from '../../../rules/types.js';
import styles from './CardTable.module.css';
import { spotOf } from './seating.js';

/** More would not be told apart at this size, and the seat strip has the number. */
const MOST_BACKS = 9;

const MARKS: Readonly<Record<Answer['kind'] | 'asks', string>> = {
  asks: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.3-1.7 2.5M12 18.5v.01',
  cannot: 'M7 7l10 10M17 7L7 17',
  choosing: 'M6.5 12v.01M12 12v.01M17.5 12v.01',
  shows: 'M6 12.5l4 4.5 8-10',
};

interface ChairProps {
  readonly setup: Setup;
  readonly view: ClouView;
  readonly seat: Seat;
  readonly question: Question | undefined;
}

/** A player at the felt: their piece, the backs of their cards, and their part in the suggestion on the table. */
export function Chair({ setup, view, seat, question }: ChairProps): ReactElement {
  const { piece, cards, out } = at(view.seats, seat);
  const answer = question?.answers.find((each) => each.seat === seat);
  const mark = question?.by === seat ? 'asks' : answer?.kind;
  const name = t(seat === view.me ? tableWords.you() : player(setup, seat));
  const { x, y } = spotOf(seat, view.me ?? 0, view.seats.length);
  const backs = Math.min(cards, MOST_BACKS);
  return (
    <div
      className={styles.chair}
      style={{ '--x': x, '--y': y, '--beat': answer?.beat ?? 0 } as CSSProperties}
      data-seat={seat}
      data-turn={(view.turn === seat && view.phase !== 'over') || undefined}
      data-out={out || undefined}
    >
      {range(backs).map((back) => (
        <i key={back} className={styles.back} style={{ '--fan': back - (backs - 1) / 2 } as CSSProperties} />
      ))}
      <FaceToken edition={setup.edition} name={piece} />
      <Fitted className={styles.name} text={name} shorter={shorteningsOf(name)} />
      {mark && (
        <span key={`${question?.index} ${mark}`} className={styles.mark} data-mark={mark}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={MARKS[mark]} />
          </svg>
        </span>
      )}
    </div>
  );
}
