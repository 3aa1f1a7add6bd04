import type { ComponentProps, ReactElement } from 'react';
import styles from './Warning.module.css';

/** A line to read before acting. It is in red, unless the news is `good`. */
export function Warning({ good, ...rest }: ComponentProps<'p'> & { readonly good?: boolean }): ReactElement {
  return <p className={good ? styles.good : styles.warning} {...rest} />;
}
