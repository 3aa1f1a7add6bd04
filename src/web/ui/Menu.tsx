import { DropdownMenu as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button.js';
import { Glyph } from './Glyph.js';
import './Menu.css';

export interface MenuItem {
  readonly label: string;
  readonly onSelect: () => void;
  /** Makes it a tick box. */
  readonly checked?: boolean;
  readonly disabled?: boolean;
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
    <Primitive.Root modal={false}>
      <Primitive.Trigger asChild>
        <Button variant="quiet" aria-label={label}>
          {face ?? label}
        </Button>
      </Primitive.Trigger>
      <Primitive.Content className="menu" align="end" sideOffset={4} collisionPadding={8}>
        {items.map(({ label: text, checked, ...item }) =>
          checked === undefined ? (
            <Primitive.Item key={text} className="menu-item" {...item}>
              {text}
            </Primitive.Item>
          ) : (
            <Primitive.CheckboxItem key={text} className="menu-item" checked={checked} {...item}>
              {text}
              {checked && <Glyph name="check" />}
            </Primitive.CheckboxItem>
          ),
        )}
      </Primitive.Content>
    </Primitive.Root>
  );
}
