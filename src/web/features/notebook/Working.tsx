import { type ReactElement, useEffect, useState } from 'react';
import { t } from '../../../i18n/format.js';
import styles from './Working.module.css';
import { padWords } from './words.js';

const PATIENCE_MS = 600;

/** A word in the grid's empty corner. Most answers come at once, so it waits before it shows. */
export function Working(): ReactElement | null {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);
  return slow ? <p className={styles.working}>{t(padWords.working())}</p> : null;
}
