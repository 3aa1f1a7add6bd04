import { useEffect, useMemo } from 'react';
import { reasonOf } from '../../../core/refusal.js';
import { t } from '../../../i18n/format.js';
import { bringBack, movedSeats } from '../../transport/moved-seats.js';
import { keepTokens, markDismissed, tokensFor } from '../../transport/my-tables.js';
import { claimPersonalLink, tablePath } from '../../transport/personal-link.js';
import type { OpenTable } from '../../transport/table-context.js';
import { TableLink, type TableState } from '../../transport/table-link.js';
import { tableTransport } from '../../transport/tables.js';
import { useLinkState } from '../../transport/use-link-state.js';
import { navigate } from '../../ui/navigation.js';
import { mergeSaved } from '../notebook/own-notes.js';

const visited = new Set<string>();

/** Whether this browser holds a seat at the table, or has been watching it in this tab. */
export function belongsAt(table: string): boolean {
  return visited.has(table) || tokensFor(table).length > 0;
}

/** Keeps a table open for as long as the component is shown. */
export function useLink(table: string, bigScreen = false): readonly [TableLink, TableState] {
  const link = useMemo(
    () =>
      new TableLink(table, {
        transport: tableTransport(table),
        mergeNotes: mergeSaved,
        tokens: bigScreen ? [] : undefined,
        bigScreen,
      }),
    [table, bigScreen],
  );
  useEffect(() => {
    const claim = (): void => {
      for (const { token } of movedSeats.get()) if (location.hash.includes(token)) bringBack(token);
      claimPersonalLink(table);
    };
    claim();
    visited.add(table);
    markDismissed(table, false);
    addEventListener('hashchange', claim);
    const stop = link.start();
    return () => {
      removeEventListener('hashchange', claim);
      stop();
    };
  }, [link, table]);
  return [link, useLinkState(link)];
}

/** Players, onlookers and the big screen all follow a table to its rematch. */
export function goToRematch(table: string, next: string, { bigScreen = false, replace = false } = {}): void {
  keepTokens(next, tokensFor(table));
  navigate(tablePath(next, bigScreen), { replace });
}

export function openTable(link: TableLink, state: TableState, warn: OpenTable['warn']): OpenTable | null {
  const { mirror } = state;
  if (!mirror) return null;
  const mine = mirror.info.players.filter(({ id }) => mirror.own.some(({ player }) => player === id));
  return {
    ...state,
    link,
    mirror,
    mine,
    isHost: mine.some(({ id }) => id === mirror.info.host),
    warn,
    async act(request) {
      const answer = await link.request(request);
      if (!answer.ok) warn(t(reasonOf(answer.refusal)));
      return answer.ok;
    },
  };
}
