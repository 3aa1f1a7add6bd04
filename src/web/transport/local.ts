import type { Remote } from 'comlink';
import type { Library } from '../../adapters/local/library.js';
import type { LocalHost } from '../../adapters/local/local-host.js';
import { type Outcome, refuse } from '../../core/refusal.js';
import { withWords } from './known-words.js';
import { transportWords } from './words.js';
import { startLocalHost } from './workers.js';

let host: Promise<Outcome<Remote<LocalHost>>> | undefined;

/** The host of this browser's own games. It lasts as long as the page, since some may be in its memory alone. */
export async function localHost(): Promise<Outcome<Remote<LocalHost>>> {
  host ??= startLocalHost();
  const started = await host;
  if (!started.ok) host = undefined;
  return started;
}

export async function askLibrary<T>(ask: (library: Remote<Library>) => Promise<Outcome<T>>): Promise<Outcome<T>> {
  const started = await localHost();
  if (!started.ok) return started;
  return ask(started.value.library).then(withWords, () => refuse('unavailable', transportWords.storageFailed()));
}
