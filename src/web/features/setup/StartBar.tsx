import type { ReactElement, ReactNode } from 'react';
import { classes } from '../../ui/classes.js';
import styles from './StartBar.module.css';

/** Holds the buttons that begin a game: at the foot of a panel, or `floating` over the page. */
export function StartBar({ floating, children }: { floating?: boolean; children: ReactNode }): ReactElement {
  return <div className={classes(styles.bar, floating && styles.floating)}>{children}</div>;
}
