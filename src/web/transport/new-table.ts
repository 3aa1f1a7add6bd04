import { navigate } from 'wouter/use-browser-location';
import type { Refusal } from '../../core/refusal.js';
import type { VisitorRequest } from '../../protocol/messages.js';
import { ask } from './line.js';
import { keepTokens } from './my-tables.js';
import { tablePath } from './personal-link.js';

/** Makes a table and goes to it. Null once that is done. */
export async function goToNewTable(
  table: Omit<Extract<VisitorRequest, { type: 'create' }>, 'type'>,
  bigScreen = false,
): Promise<Refusal | null> {
  const answer = await ask({ type: 'create', ...table });
  if (!answer.ok) return answer.refusal;
  const tokens = answer.value.tickets.map(({ token }) => token);
  keepTokens(answer.value.table, tokens);
  navigate(tablePath(answer.value.table, bigScreen));
  return null;
}
