import type { ReactElement, ReactNode } from 'react';
import styles from './OpenCards.module.css';

interface HolderProps {
  readonly name: ReactNode;
  readonly className?: string;
  readonly children: ReactNode;
}

/** Cards face up, by `Holder`. */
export function OpenCards({ children }: Pick<HolderProps, 'children'>): ReactElement {
  return <dl className={styles.cards}>{children}</dl>;
}

/** A player or a place, and the cards there. */
export function Holder({ name, className, children }: HolderProps): ReactElement {
  return (
    <div className={className}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
