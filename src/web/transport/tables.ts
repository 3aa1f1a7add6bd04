import { isLocalTable } from '../../protocol/table.js';
import { inPageTransport } from './in-page.js';
import { localHost } from './local.js';
import { keepTokens, tokensFor } from './my-tables.js';
import { serverTransport } from './server.js';
import type { Transport } from './transport.js';

/** A local game may have been imported, or have outlived the browser's other storage, so its tokens are fetched. */
export async function tokensAt(table: string): Promise<readonly string[]> {
  const host = isLocalTable(table) && tokensFor(table).length === 0 ? await localHost() : null;
  if (host?.ok) keepTokens(table, await host.value.library.tokens(table));
  return tokensFor(table);
}

/** A new way to a table, wherever its host runs. */
export function tableTransport(table: string): Transport {
  return isLocalTable(table) ? inPageTransport(() => tokensAt(table).then(localHost)) : serverTransport();
}
