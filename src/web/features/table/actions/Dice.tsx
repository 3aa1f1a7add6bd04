import type { ReactElement } from 'react';
import { at } from '../../../../core/lists.js';
import type { Dice as Throw } from '../../../../engine/walk-moves.js';
import { t } from '../../../../i18n/format.js';
import styles from './Dice.module.css';
import { actionWords } from './words.js';

/** For each face, its pips' places on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Side({ pips }: { readonly pips: number }): ReactElement {
  return (
    <svg viewBox="0 0 12 12" aria-hidden="true">
      {at(PIPS, pips - 1).map((pip) => (
        <circle key={pip} cx={3 + (pip % 3) * 3} cy={3 + Math.floor(pip / 3) * 3} r={1.15} />
      ))}
    </svg>
  );
}

/** A cube with `pips` in front, and opposite sides that add up to seven. */
function Die({ pips }: { readonly pips: number }): ReactElement {
  const pairs = [pips, ...[1, 2, 3].filter((side) => side !== pips && side !== 7 - pips)];
  return (
    <span className={styles.die}>
      {pairs
        .flatMap((side) => [side, 7 - side])
        .map((side) => (
          <Side key={side} pips={side} />
        ))}
    </span>
  );
}

/** They tumble when they are mounted, so give each throw its own key. */
export function Dice({ dice }: { readonly dice: Throw }): ReactElement {
  return (
    <span
      className={styles.dice}
      data-part="dice"
      role="img"
      aria-label={t(actionWords.dice({ one: dice[0], other: dice[1] }))}
    >
      <Die pips={dice[0]} />
      <Die pips={dice[1]} />
    </span>
  );
}
