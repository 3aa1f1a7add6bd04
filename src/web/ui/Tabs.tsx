import { Tabs as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { direction } from '../../i18n/language.js';
import { classes } from './classes.js';
import styles from './Tabs.module.css';

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode; readonly content: ReactNode }[];
  readonly value: Id | undefined;
  readonly onChange: (id: Id) => void;
  readonly className?: string;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange, className }: TabsProps<Id>): ReactElement {
  return (
    <Primitive.Root
      className={classes(styles.tabs, className)}
      data-tabs
      dir={direction()}
      value={value}
      onValueChange={(id) => onChange(id as Id)}
    >
      <Primitive.List className={styles.list} aria-label={label}>
        {tabs.map((tab) => (
          <Primitive.Trigger key={tab.id} value={tab.id} className={styles.tab}>
            {tab.label}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map((tab) => (
        <Primitive.Content key={tab.id} value={tab.id} className={styles.panel}>
          {tab.content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
