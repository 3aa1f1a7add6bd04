import { reasonOf } from '../../core/refusal.js';
import type { Request } from '../../protocol/messages.js';
import { stored } from '../ui/storage.js';
import { askServer } from './server.js';
import type { Answer } from './transport.js';

type Create = Extract<Request, { readonly type: 'create' }>;

export const serverPassword = stored({
  name: 'password',
  version: 1,
  fallback: '',
  read: (data) => (typeof data === 'string' ? data : undefined),
});

/** Makes a table on the server, and asks the player for its password for as long as it wants one. */
export async function createWithPassword(request: Create): Promise<Answer<Create>> {
  for (let password = serverPassword.get(); ; ) {
    const answer = await askServer({ ...request, ...(password && { password }) });
    if (answer.ok && password) serverPassword.set(password);
    if (answer.ok || answer.refusal.code !== 'unauthorised') return answer;
    serverPassword.clear();
    password = await (await import('./PasswordDialog.js')).askPassword(reasonOf(answer.refusal));
    if (!password) return answer;
  }
}
