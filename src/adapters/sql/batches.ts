import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';

export interface Batching {
  /** Called as each message joins the batch, to say when it leaves. */
  schedule(post: () => void, gathered: number): void;
  pack(batch: unknown[]): unknown;
}

/** A port for comlink whose messages cross in batches, since the crossing costs more than what is carried. */
export function inBatches(port: MessagePort | Worker, { schedule, pack }: Batching): Endpoint {
  const batch: unknown[] = [];
  const events = new EventTarget();
  const post = (): void => {
    if (batch.length > 0) port.postMessage(pack(batch.splice(0)));
  };
  port.on('message', (packed: string | unknown[]) => {
    const messages: unknown[] = typeof packed === 'string' ? JSON.parse(packed) : packed;
    for (const data of messages) events.dispatchEvent(Object.assign(new Event('message'), { data }));
  });
  return {
    postMessage: (message) => schedule(post, batch.push(message)),
    addEventListener: events.addEventListener.bind(events),
    removeEventListener: events.removeEventListener.bind(events),
  };
}
