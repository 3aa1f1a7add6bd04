import { type Outcome, type Refusal, refuse } from '../../core/refusal.js';
import type { Reply, Request, Update } from '../../protocol/messages.js';
import { pause, type Store } from '../ui/store.js';
import { transportWords } from './words.js';

const CONNECT_MS = 10_000;
export const RETRY_MS = 1_000;

export const OFFLINE = refuse('offline', transportWords.offline());

export type Answer<Sent extends Request> = Outcome<Reply<Sent['type']>>;

/** The way to one table, wherever its host runs. test/contract/transports.test.ts holds every form to this. */
export interface Transport {
  /** Changes on each connection, after which the table must be opened again. */
  readonly status: Store<{ readonly online: boolean }>;
  /** Connects, and keeps connecting until `disconnect`. */
  connect(): void;
  disconnect(): void;
  /** Sends at once or not at all. Requests are judged in order, and each one's updates come before its answer. */
  send<Sent extends Request>(request: Sent, patienceMs?: number): Promise<Answer<Sent>>;
  onUpdate(listener: (update: Update) => void): () => void;
}

/** Connects for one request. One that needs an open table comes with its `opening`. */
export async function askOnce<Sent extends Request>(
  transport: Transport,
  request: Sent,
  opening?: Extract<Request, { readonly type: 'open' }>,
): Promise<Answer<Sent>> {
  transport.connect();
  await Promise.race([transport.status.until(({ online }) => online), pause(CONNECT_MS)]);
  const opened = opening && (await transport.send(opening));
  const answer = opened?.ok === false ? opened : await transport.send(request);
  transport.disconnect();
  return answer;
}

/** The request itself was not judged, so the same one may well succeed later. */
export function isPassing({ code }: Refusal): boolean {
  return code === 'offline' || code === 'unavailable' || code === 'too-fast';
}
