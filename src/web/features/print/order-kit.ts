import { refuse } from '../../../core/refusal.js';
import type { KitOrder, KitReply } from './messages.js';

/** Makes a kit in a worker, so the page stays lively and photos stay on the device. Gives a way to call it off. */
export function orderKit(order: KitOrder, onReply: (reply: KitReply) => void): () => void {
  const worker = new Worker(new URL('./kit-worker.ts', import.meta.url), { type: 'module' });
  const finish = (reply: KitReply): void => {
    worker.terminate();
    onReply(reply);
  };
  worker.onmessage = ({ data }: MessageEvent<KitReply>) => finish(data);
  worker.onerror = () =>
    finish(refuse('failed', 'The PDF maker could not be loaded. Check your connection, and try again.'));
  worker.postMessage(order);
  return () => worker.terminate();
}
