import { useSyncExternalStore } from 'react';
import type { Hello } from '../../protocol/messages.js';
import { line } from './line.js';

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export interface Address {
  /** `relayed`: the server listens only on its own machine, yet this page came through a tunnel or a proxy. */
  readonly reach: Hello['reach'] | 'relayed';
  /** What a link for another device begins with. */
  readonly origin: string;
  /** The server's other addresses, for a machine on several networks. */
  readonly others: readonly string[];
}

/** `here` is where this page was opened. Unless that is loopback, it is an address known to work. */
export function addressOf({ reach, origins }: Omit<Hello, 'build'>, here: Pick<URL, 'origin' | 'hostname'>): Address {
  const shareable = LOOPBACK.test(here.hostname) ? [] : [here.origin];
  const [origin, ...others] = new Set(reach === 'public' ? origins : [...shareable, ...origins]);
  if (!origin) return { reach: 'local', origin: here.origin, others };
  return { reach: reach === 'local' ? 'relayed' : reach, origin, others };
}

export function useAddress(): Address {
  const { hello } = useSyncExternalStore(line.subscribe, line.get);
  return addressOf(hello ?? { reach: 'local', origins: [] }, location);
}

export function withoutScheme(url: string): string {
  return url.replace(/^https?:\/\//, '');
}
