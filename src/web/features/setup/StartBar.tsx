import { type ReactElement, type ReactNode, useEffect } from 'react';
import { classes } from '../../ui/classes.js';
import styles from './StartBar.module.css';

/** Holds the buttons that begin a game: at the foot of a panel, or `floating` over the page. */
export function StartBar({ floating, children }: { floating?: boolean; children: ReactNode }): ReactElement {
  // `html:has(…)` would be checked at every change to any later page.
  useEffect(() => {
    document.documentElement.toggleAttribute('data-start-bar', true);
    return () => document.documentElement.removeAttribute('data-start-bar');
  }, []);
  return <div className={classes(styles.bar, floating && styles.floating)}>{children}</div>;
}
