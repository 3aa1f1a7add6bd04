import type { Refusal } from '../../core/refusal.js';
import type { NewTable } from '../../protocol/messages.js';
import { navigate } from '../ui/navigation.js';
import { keepTokens } from './my-tables.js';
import { tablePath } from './personal-link.js';
import { askServer } from './server.js';

/** Makes a table and goes to it. Null once that is done. */
export async function goToNewTable(
  table: NewTable & { readonly start?: boolean },
  bigScreen = false,
): Promise<Refusal | null> {
  const answer = await askServer({ type: 'create', ...table });
  if (!answer.ok) return answer.refusal;
  const tokens = answer.value.tickets.map(({ token }) => token);
  keepTokens(answer.value.table, tokens);
  navigate(tablePath(answer.value.table, bigScreen));
  return null;
}
