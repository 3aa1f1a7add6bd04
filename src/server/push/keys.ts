import { generateVAPIDKeys } from 'web-push';
import type { Agenda } from '../../host/slow/agenda.js';

export interface PushKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

/** Made at the first start and kept in the database, since every subscription is tied to them. */
export async function pushKeys(agenda: Agenda): Promise<PushKeys> {
  return JSON.parse(await agenda.secret('vapid', JSON.stringify(generateVAPIDKeys())));
}
