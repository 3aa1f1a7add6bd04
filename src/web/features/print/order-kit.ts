import { proxy, wrap } from 'comlink';
import { type Outcome, refuse } from '../../../core/refusal.js';
import type { Edition } from '../../../edition/edition.js';
import { language } from '../../../i18n/language.js';
import type { Kit } from '../../../print/kit.js';
import type { KitOptions } from '../../../print/options.js';
import type { KitMaker } from './kit-worker.js';
import { redraw } from './redraw.js';
import { printWords } from './words.js';
// The worker's warnings and refusals are put into words here.
import '../../../print/fault-words.js';

export interface KitOrder {
  readonly edition: Edition;
  readonly options: KitOptions;
}

/** Makes a kit in a worker, so the page stays lively and photos stay on the device. Gives a way to call it off. */
export function orderKit({ edition, options }: KitOrder, onReply: (reply: Outcome<Kit>) => void): () => void {
  const worker = new Worker(new URL('./kit-worker.ts', import.meta.url), { type: 'module' });
  const finish = (reply: Outcome<Kit>): void => {
    worker.terminate();
    onReply(reply);
  };
  worker.onerror = () => finish(refuse('failed', printWords.notLoaded()));
  wrap<KitMaker>(worker)(edition, options, language(), proxy(redraw)).then(finish, (error: Error) =>
    finish(refuse('failed', printWords.failed({ cause: error.message }))),
  );
  return () => worker.terminate();
}
