import type { ReactElement, ReactNode } from 'react';
import styles from './FieldGrid.module.css';

/** Short fields, side by side where there is room. */
export function FieldGrid({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className={styles.grid}>{children}</div>;
}
