import type { ReactElement } from 'react';
import { classes } from '../../ui/classes.js';
import styles from './Sign.module.css';

/** Strokes as a pen would make them. */
const STROKES = {
  yes: 'M4 13c2 1 4 4 5.5 7C12 13 16 7 21 3.5',
  no: 'M6 5.5c4 4 8 9 12.5 13M18 5C13 10 9 14 5.5 19',
  maybe: 'M7.5 8c0-6 10-5.5 9.5 0-.3 3.5-5 3-5 7.5M12 20v.3',
  shown: 'M2 12c5-8 15-8 20 0-5 8-15 8-20 0zM12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3z',
  envelope: 'M3 6h18v13H3zM3 6l9 8 9-8',
  faceDown: 'M6 3h12v18H6zM12 8l3 4-3 4-3-4z',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14M10 11v6M14 11v6',
  erase: 'M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h12',
  one: 'M9 8l4-4v16',
  two: 'M7.5 8c1-6 10-5 9 1-.6 4-7 7-9 11H17',
  three: 'M8 6c5-5 12 3 3 5.5 10 0 6 12-3.5 7',
} as const;

export function Sign({
  name,
  own,
}: {
  readonly name: keyof typeof STROKES;
  /** The player's own mark, not the notebook's. */
  readonly own?: boolean;
}): ReactElement {
  return (
    <svg className={classes(styles.sign, own && styles.own)} data-sign={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}
