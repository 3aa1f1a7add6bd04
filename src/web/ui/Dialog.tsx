import { Dialog as Primitive } from 'radix-ui';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { t } from '../../i18n/format.js';
import { Button } from './Button.js';
import { classes } from './classes.js';
import styles from './Dialog.module.css';
import { Glyph } from './Glyph.js';
import { usePaced } from './pace.js';
import { dismiss } from './touch.js';
import { uiWords } from './words.js';

interface DialogProps {
  readonly title: string;
  /** Defaults to true, for a dialog that is mounted only while it is wanted. */
  readonly open?: boolean;
  /** Without it the dialog cannot be dismissed. */
  readonly onClose?: () => void;
  /** Buttons, kept in view below the contents. */
  readonly actions?: ReactNode;
  readonly wide?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

let dialogsOpen = 0;

/** Lets styles elsewhere on the page know. */
function markPage(): () => void {
  const count = (change: number): void => {
    dialogsOpen += change;
    document.documentElement.toggleAttribute('data-dialog-open', dialogsOpen > 0);
  };
  count(1);
  return () => count(-1);
}

/**
 * A modal dialog; a sheet on a phone. Radix hides all that is behind it but elements with `aria-live`, which are still
 * heard. `aria-modal` would silence those too.
 */
export function Dialog(props: DialogProps): ReactElement | null {
  const { title, open = true, onClose, actions, wide, className, children } = props;
  const opener = useRef<Element | null>(null);
  const content = useRef<HTMLDivElement>(null);
  const ready = usePaced(open, false, !open);
  useEffect(() => (ready ? markPage() : undefined), [ready]);
  if (!open) return null;
  if (!ready) return createPortal(<div className={styles.backdrop} />, document.body);

  const close = onClose && ((): void => dismiss(content.current?.parentElement ?? null, onClose));
  const takeFocus = (event: Event): void => {
    event.preventDefault();
    opener.current = document.activeElement;
    (content.current?.querySelector<HTMLElement>('[data-autofocus]') ?? content.current)?.focus();
  };
  const returnFocus = (event: Event): void => {
    event.preventDefault();
    if (document.activeElement !== document.body) return;
    const stillThere = opener.current?.isConnected && opener.current !== document.body;
    const target = stillThere ? opener.current : document.querySelector('main');
    if (target instanceof HTMLElement || target instanceof SVGElement) target.focus({ preventScroll: true });
  };

  return (
    <Primitive.Root open onOpenChange={close}>
      <Primitive.Portal>
        {/* Not Radix's overlay, whose scroll lock adds a <style> that our CSP refuses. */}
        <div className={styles.backdrop}>
          <Primitive.Content
            ref={content}
            className={classes(styles.dialog, wide && styles.wide, className)}
            aria-describedby={undefined}
            onOpenAutoFocus={takeFocus}
            onCloseAutoFocus={returnFocus}
          >
            <div className={styles.head}>
              <Primitive.Title>{title}</Primitive.Title>
              {onClose && (
                <Button variant="quiet" aria-label={t(uiWords.close())} onClick={close}>
                  <Glyph name="close" />
                </Button>
              )}
            </div>
            <div className={classes('stack', styles.body)}>{children}</div>
            {actions && <div className={styles.actions}>{actions}</div>}
          </Primitive.Content>
        </div>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
