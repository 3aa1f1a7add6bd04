import { type ReactElement, useState } from 'react';
import { reasonOf } from '../../../../core/refusal.js';
import { t } from '../../../../i18n/format.js';
import { goToNewTable } from '../../../transport/new-table.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';
import { lobbyWords } from './words.js';

/** For a party too big for one table. Whoever presses it hosts the new one, and keeps any seat at this one. */
export function AnotherTable(): ReactElement {
  const { link, mirror, mine, warn } = useTable();
  const [busy, setBusy] = useState(false);
  const create = async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    const players = mine.map(({ name, piece }) => ({ name, piece }));
    const settings = { ...mirror.info.settings, first: null };
    const refusal = await goToNewTable({ edition: { table: link.table }, players, settings });
    if (refusal) warn(t(reasonOf(refusal)));
    setBusy(false);
  };
  return <Button onClick={create}>{t(lobbyWords.anotherTable())}</Button>;
}
