import { type ReactElement, useState } from 'react';
import { goToNewTable } from '../../../transport/new-table.js';
import { useTable } from '../../../transport/table-context.js';
import { Button } from '../../../ui/Button.js';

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
    if (refusal) warn(refusal.message);
    setBusy(false);
  };
  return <Button onClick={create}>Another table with this edition</Button>;
}
