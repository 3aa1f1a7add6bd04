import type { ReactElement } from 'react';
import { type Reader, t } from '../../../i18n/format.js';
import styles from './TipText.module.css';
import type { Tip } from './tip.js';

export function TipText({ tip, reader }: { readonly tip: Tip; readonly reader: Reader }): ReactElement {
  return (
    <>
      <p className={styles.advice}>{t(tip.advice, reader)}</p>
      <p>{t(tip.reason, reader)}</p>
    </>
  );
}
