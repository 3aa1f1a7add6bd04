import { type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from 'react';
import { direction } from '../../i18n/language.js';
import { classes } from './classes.js';
import styles from './Tabs.module.css';
import { afterTap } from './touch.js';

interface TabsProps<Id extends string> {
  readonly label: string;
  readonly tabs: readonly { readonly id: Id; readonly label: ReactNode; readonly content: ReactNode }[];
  readonly value: Id | undefined;
  readonly onChange: (id: Id) => void;
  readonly className?: string;
}

/** Moves the focus along the row of tabs, and so opens another. */
function roam(event: KeyboardEvent<HTMLElement>): void {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const row = [...event.currentTarget.querySelectorAll('button')];
  const here = row.findIndex((tab) => tab.matches(':focus'));
  const right = direction() === 'rtl' ? -1 : 1;
  const places: Record<string, number> = { ArrowRight: here + right, ArrowLeft: here - right, Home: 0, End: -1 };
  const place = places[event.key];
  if (place === undefined) return;
  event.preventDefault();
  row.at(place % row.length)?.focus();
}

/** Not Radix's, which would add 8 kB to what a first roll waits for. */
export function Tabs<Id extends string>({ label, tabs, value, onChange, className }: TabsProps<Id>): ReactElement {
  const own = useId();
  const open = tabs.findIndex(({ id }) => id === value);
  // A slow phone takes a while to draw a panel, so its tab lights up a frame earlier.
  const [tapped, setTapped] = useState<number | null>(null);
  return (
    <div className={classes(styles.tabs, className)} data-tabs>
      <div className={styles.list} role="tablist" aria-label={label} onKeyDown={roam}>
        {tabs.map((tab, index) => {
          const choose = (): void => {
            if (index === open || index === tapped) return;
            setTapped(index);
            afterTap(() => {
              setTapped(null);
              onChange(tab.id);
            });
          };
          return (
            <button
              key={tab.id}
              type="button"
              role="tab"
              id={`${own}-tab-${index}`}
              className={styles.tab}
              aria-selected={index === (tapped ?? open)}
              aria-controls={`${own}-panel-${index}`}
              tabIndex={index === Math.max(0, open) ? 0 : -1}
              onFocus={choose}
              onClick={choose}
            >
              {tab.label}
            </button>
          );
        })}
      </div>
      {tabs.map((tab, index) => (
        <div
          key={tab.id}
          role="tabpanel"
          id={`${own}-panel-${index}`}
          className={styles.panel}
          aria-labelledby={`${own}-tab-${index}`}
          hidden={index !== open}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
        >
          {index === open && tab.content}
        </div>
      ))}
    </div>
  );
}
