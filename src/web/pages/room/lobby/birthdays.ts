import { useEffect, useSyncExternalStore } from 'react';
import type { DayOfYear, PlayerId } from '../../../../protocol/table.js';
import type { OpenTable } from '../../../transport/table-context.js';
import type { TableLink } from '../../../transport/table-link.js';

/** Birthdays are not kept (C3): they live in this page's memory and the server's, and only until the deal. */
const given = new WeakMap<TableLink, Map<PlayerId, DayOfYear | null>>();

export function birthdaysAt(link: TableLink): Map<PlayerId, DayOfYear | null> {
  const birthdays = given.get(link) ?? new Map<PlayerId, DayOfYear | null>();
  given.set(link, birthdays);
  return birthdays;
}

/** A server that has restarted has forgotten them. */
export function useBirthdayReminder({ link }: OpenTable): void {
  const { status } = link.transport;
  const { online } = useSyncExternalStore(status.subscribe, status.get);
  useEffect(() => {
    if (!online) return;
    for (const [player, birthday] of birthdaysAt(link)) void link.request({ type: 'edit', player, birthday });
  }, [link, online]);
}
