import { type ReactElement, type ReactNode, useId } from 'react';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { classes } from '../../ui/classes.js';
import styles from './Story.module.css';

interface Around {
  readonly children: ReactNode;
}

export function Section({ title, children }: Around & { readonly title: Message }): ReactElement {
  const id = useId();
  return (
    <section className={classes('panel stack', styles.section)} aria-labelledby={id}>
      <h2 id={id}>{t(title)}</h2>
      {children}
    </section>
  );
}

/** Sections side by side, where there is room. */
export function Columns({ children }: Around): ReactElement {
  return <div className={styles.columns}>{children}</div>;
}

/** Items with a rule between them. */
export function Entries({ ordered, children }: Around & { readonly ordered?: boolean }): ReactElement {
  const List = ordered ? 'ol' : 'ul';
  return <List className={styles.list}>{children}</List>;
}
