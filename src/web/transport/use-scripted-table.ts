import { useEffect, useState } from 'react';
import type { ScriptedMoves } from '../../adapters/local/local-host.js';
import { accept, type Outcome } from '../../core/refusal.js';
import type { NewTable } from '../../protocol/messages.js';
import { inPageTransport } from './in-page.js';
import { TableLink } from './table-link.js';
import { askOnce } from './transport.js';
import { startLocalHost } from './workers.js';

export interface Script {
  readonly table: NewTable;
  readonly moves: ScriptedMoves;
}

export interface ScriptedTable {
  readonly link: TableLink;
  /** Lets the rivals play on until the game has so many moves. They make none before the first call. */
  allow(moves: number): void;
}

async function deal({ table, moves }: Script, signal: AbortSignal): Promise<Outcome<ScriptedTable>> {
  const host = await startLocalHost(signal, moves);
  if (!host.ok) return host;
  const transport = inPageTransport(async () => host);
  const made = await askOnce(transport, { type: 'create', ...table, start: true });
  if (!made.ok) return made;
  const tokens = made.value.tickets.map(({ token }) => token);
  const link = new TableLink(made.value.table, { transport, tokens, mergeNotes: (_base, mine) => mine });
  signal.addEventListener('abort', link.start());
  return accept({ link, allow: (count) => void host.value.allow(count) });
}

/** A table in this page, whose deal, dice and rivals follow a script. Null while it starts. Nothing of it is kept. */
export function useScriptedTable(script: Script): Outcome<ScriptedTable> | null {
  const [table, setTable] = useState<Outcome<ScriptedTable> | null>(null);
  useEffect(() => {
    const life = new AbortController();
    void deal(script, life.signal).then(setTable);
    return () => life.abort();
  }, [script]);
  return table;
}
