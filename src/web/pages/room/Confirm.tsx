import type { ReactElement } from 'react';
import { t } from '../../../i18n/format.js';
import type { Message } from '../../../i18n/message.js';
import { Button } from '../../ui/Button.js';
import { Dialog } from '../../ui/Dialog.js';
import { roomWords } from './words.js';

interface ConfirmProps {
  readonly title: Message;
  readonly yes: Message;
  readonly children: string;
  onYes(): void;
  onNo(): void;
}

/** Stands before a step that a slip of the thumb must not take. */
export function Confirm({ title, yes, children, onYes, onNo }: ConfirmProps): ReactElement {
  return (
    <Dialog
      title={t(title)}
      onClose={onNo}
      actions={
        <>
          <Button onClick={onNo}>{t(roomWords.cancel())}</Button>
          <Button variant="danger" onClick={onYes}>
            {t(yes)}
          </Button>
        </>
      }
    >
      <p>{children}</p>
    </Dialog>
  );
}
