import type { ReactElement, ReactNode } from 'react';
import { type Reader, t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { rich } from '../../ui/rich.js';
import styles from './GridKey.module.css';
import { Sign } from './Sign.js';
import { gridWords } from './words.js';

export type KeyEntry = readonly [sample: ReactNode, meaning: Message];

/** What the signs in a grid mean, and how to work it. */
export function GridKey({
  entries,
  reader,
}: {
  readonly entries: readonly KeyEntry[];
  readonly reader: Reader;
}): ReactElement {
  const own: KeyEntry = [<Sign key="own" name="maybe" own />, gridWords.keyOwn()];
  return (
    <details className={styles.key}>
      <summary>{t(gridWords.key())}</summary>
      <ul>
        {[...entries, own].map(([sample, meaning]) => (
          <li key={meaning.code}>
            <span aria-hidden="true">{sample}</span>
            {t(meaning, reader)}
          </li>
        ))}
      </ul>
      <p>{rich(gridWords.keyboard(), { kbd: (key) => <kbd>{key}</kbd> })}</p>
    </details>
  );
}
