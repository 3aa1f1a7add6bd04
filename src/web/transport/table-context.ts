import { createContext, use } from 'react';
import type { Value } from '../../i18n/message.js';
import type { Mirror } from '../../protocol/mirror.js';
import type { PlayerInfo } from '../../protocol/table.js';
import type { TableLink, TableRequest, TableState } from './table-link.js';

/** The open table, as its lobby and its room see it. */
export interface OpenTable extends TableState {
  readonly link: TableLink;
  readonly mirror: Mirror;
  /** The people who play on this device, in seat order. */
  readonly mine: readonly PlayerInfo[];
  readonly isHost: boolean;
  /** Sends a request, and shows why if it is refused. True if it was granted. */
  act(request: TableRequest): Promise<boolean>;
  /** Shows a message that needs no answer. */
  warn(message: Value): void;
}

export const TableContext = createContext<OpenTable | null>(null);

export function useTable(): OpenTable {
  const table = use(TableContext);
  if (!table) throw new Error('No table is open');
  return table;
}
