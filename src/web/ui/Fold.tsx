import type { ReactElement, ReactNode } from 'react';
import styles from './Fold.module.css';

/** Settings that most tables leave alone. */
export function Fold({ title, open, children }: { title: string; open?: boolean; children: ReactNode }): ReactElement {
  return (
    <details className={styles.fold} open={open}>
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
