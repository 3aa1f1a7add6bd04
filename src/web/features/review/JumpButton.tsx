import type { ReactElement, ReactNode } from 'react';
import { t } from '../../../i18n/format.js';
import styles from './JumpButton.module.css';
import { storyWords } from './words.js';

export interface Jumping {
  /** Shows the board after that many moves. */
  readonly onJump: (seen: number) => void;
}

export function JumpButton({
  seen,
  onJump,
  children,
}: Jumping & { readonly seen: number; readonly children: ReactNode }): ReactElement {
  return (
    <button type="button" className={styles.jump} onClick={() => onJump(seen)}>
      {children}
      <span className="visually-hidden">{t(storyWords.jump())}</span>
    </button>
  );
}
