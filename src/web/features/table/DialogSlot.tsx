import { type ReactElement, useSyncExternalStore } from 'react';
import { later } from '../../ui/later.js';
import { Store } from '../../ui/store.js';
import type { DialogName, TableDialogProps } from './TableDialogs.js';

const TableDialog = later(async () => (await import('./TableDialogs.js')).TableDialog);

/** Which dialog is open. It is kept apart from the table, which would otherwise be drawn again for each. */
export class Dialogs extends Store<{ readonly name: DialogName | null; readonly about?: string }> {
  readonly show = (name: DialogName | null): void => this.update({ name });
  readonly introduce = (suspect: string): void => this.update({ name: 'cast', about: suspect });
}

type DialogSlotProps = Omit<TableDialogProps, 'name' | 'about' | 'show'> & { readonly dialogs: Dialogs };

export function DialogSlot({ dialogs, ...table }: DialogSlotProps): ReactElement | null {
  const { name, about } = useSyncExternalStore(dialogs.subscribe, dialogs.get);
  return name && <TableDialog {...table} name={name} about={about} show={dialogs.show} />;
}
