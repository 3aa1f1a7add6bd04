import { DropdownMenu as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { direction } from '../../i18n/language.js';
import { Button } from './Button.js';
import styles from './Menu.module.css';

interface MenuItem {
  readonly label: string;
  readonly onSelect: () => void;
}

interface MenuProps {
  readonly label: string;
  /** What the button shows, if not its label. */
  readonly face?: ReactNode;
  readonly items: readonly MenuItem[];
}

export function Menu({ label, face, items }: MenuProps): ReactElement {
  return (
    // A modal menu locks scrolling with a <style>, which our CSP refuses.
    <Primitive.Root modal={false} dir={direction()}>
      <Primitive.Trigger asChild>
        <Button variant="quiet" aria-label={label}>
          {face ?? label}
        </Button>
      </Primitive.Trigger>
      <Primitive.Content className={styles.menu} align="end" sideOffset={4} collisionPadding={8}>
        {items.map((item) => (
          <Primitive.Item key={item.label} className={styles.item} onSelect={item.onSelect}>
            {item.label}
          </Primitive.Item>
        ))}
      </Primitive.Content>
    </Primitive.Root>
  );
}
