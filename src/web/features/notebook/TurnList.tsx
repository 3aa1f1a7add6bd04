import type { ReactElement, ReactNode } from 'react';
import { type Reader, t } from '../../../i18n/format.js';
import { type Notes, turnNumber } from '../../../solver/notes.js';
import { classes } from '../../ui/classes.js';
import { rich } from '../../ui/rich.js';
import prose from './prose.module.css';
import { useSpotlight } from './spotlight.js';
import styles from './TurnList.module.css';
import { answerTo, turnInWords } from './turns.js';
import { padWords, turnWords } from './words.js';

interface EntryProps {
  readonly number: ReactNode;
  readonly conflicting: boolean | undefined;
  readonly lit?: boolean;
  readonly controls: ReactNode;
  readonly children: ReactNode;
}

/** A turn or a fact, with its number in the margin. */
export function Entry({ number, conflicting, lit, controls, children }: EntryProps): ReactElement {
  return (
    <li className={classes(styles.entry, conflicting && styles.conflicting)} data-lit={lit || undefined}>
      <span className={styles.number}>{number}</span>
      <p>
        {conflicting && <strong className={classes(prose.stamp, styles.flag)}>{t(turnWords.conflict())} </strong>}
        {children}
      </p>
      {controls}
    </li>
  );
}

interface TurnListProps {
  readonly notes: Notes;
  readonly reader?: Reader;
  /** Indexes of turns that contradict each other. */
  readonly conflicting?: readonly number[];
  /** Indexes of the turns to list, if not all. */
  readonly only?: readonly number[];
  readonly controls?: (index: number) => ReactNode;
}

const unseen = (words: ReactNode): ReactNode => <span className="visually-hidden">{words}</span>;

/** The newest first, each under the number by which the grid and "Why?" cite it. */
export function TurnList({ notes, reader = notes.me, conflicting = [], only, controls }: TurnListProps): ReactElement {
  const lit = useSpotlight().turns;
  if (notes.turns.length === 0) return <p className={prose.aside}>{t(turnWords.none())}</p>;
  const items = notes.turns.map((turn, index) => (
    <Entry
      // biome-ignore lint/suspicious/noArrayIndexKey: a turn is known by its place
      key={index}
      number={rich(turnWords.number({ number: turnNumber(notes, index) }), { unseen })}
      conflicting={conflicting.includes(index)}
      lit={!only && lit.includes(turn)}
      controls={controls?.(index)}
    >
      {rich(turnInWords(notes, turn), {}, reader)} <i>{t(answerTo(notes, turn), reader)}</i>
    </Entry>
  ));
  return (
    <ul className={prose.list} aria-label={t(padWords.turns())}>
      {only ? only.map((index) => items[index]) : items.reverse()}
    </ul>
  );
}
