import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import styles from './Opening.module.css';
import { roomWords } from './words.js';

export function Opening(): ReactElement {
  return (
    <main className={styles.opening}>
      <h1>{t(roomWords.opening())}</h1>
    </main>
  );
}
