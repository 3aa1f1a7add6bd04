import { type ReactElement, useEffect, useRef, useState } from 'react';
import { at } from '../../../core/lists.js';
import { bit } from '../../../daily/setter/bits.js';
import { isUsedUp, type Pins, turnedUp } from '../../../daily/solving.js';
import { asideOf, holderName, meaningOf, testimonyOf } from '../../../daily/testimony.js';
import { t } from '../../../i18n/format.js';
import { Piece } from '../../ui/art/Piece.js';
import { classes } from '../../ui/classes.js';
import { rich } from '../../ui/rich.js';
import { type OpenCase, pictured } from './open-case.js';
import styles from './Testimony.module.css';
import { caseWords } from './words.js';

interface Props {
  readonly open: OpenCase;
  readonly pins: Pins;
  /** The statements that name this card stand out. */
  readonly chosen: number | null;
  readonly toRead: readonly number[];
}

/** The newest comes first, and those that are used up sink to the bottom. A hint's rise to the top. */
export function Testimony({ open, pins, chosen, toRead }: Props): ReactElement {
  const { puzzle } = open;
  const [spelt, setSpelt] = useState<number | null>(null);
  const sheet = useRef<HTMLElement>(null);
  const heard = turnedUp(puzzle, pins);
  // biome-ignore lint/correctness/useExhaustiveDependencies: what has just come is at the top
  useEffect(() => void sheet.current?.scrollTo(0, 0), [heard.length, toRead.length]);
  const lines = heard.map((statement, index) => {
    const turn = heard.slice(0, index).filter(({ speaker }) => speaker === statement.speaker).length;
    const [isSpent, isHinted] = [isUsedUp(puzzle, pins, statement), toRead.includes(index)];
    const isLead = index >= puzzle.opening.length;
    const rank = isHinted ? -200 + index : (isSpent ? 100 : 0) + (isLead ? -index : index);
    return { statement, index, isSpent, isHinted, isLead, rank, aside: asideOf(puzzle, statement.speaker, turn) };
  });
  return (
    <section ref={sheet} className={classes('paper', styles.sheet)} aria-label={t(caseWords.testimony())}>
      <ul>
        {lines
          .sort((one, other) => one.rank - other.rank)
          .map(({ statement, index, isSpent, isHinted, isLead, aside }) => (
            <li
              key={index}
              className={classes(
                isSpent && styles.spent,
                isHinted && styles.hinted,
                chosen !== null && (statement.cards & bit(chosen)) !== 0 && styles.about,
              )}
            >
              <button
                type="button"
                aria-expanded={spelt === index}
                onClick={() => setSpelt(spelt === index ? null : index)}
              >
                <span className={styles.number}>{t(index + 1)}</span>
                <Piece card={pictured(open, at(puzzle.players, statement.speaker))} size={34} />
                <span className={styles.words}>
                  <span className={styles.speaker}>{t(holderName(puzzle, statement.speaker))}</span>{' '}
                  {isLead && index === heard.length - 1 && <span className={styles.fresh}>{t(caseWords.isNew())}</span>}{' '}
                  {aside && <i>{t(aside)}</i>} {rich(testimonyOf(puzzle, statement))}{' '}
                  {isSpent && <span className="visually-hidden">{t(caseWords.usedUp())}</span>}
                  {isHinted && <span className="visually-hidden">{t(caseWords.toRead())}</span>}
                </span>
              </button>
              {spelt === index && <p className={styles.meaning}>{t(meaningOf(puzzle, statement))}</p>}
            </li>
          ))}
      </ul>
    </section>
  );
}
