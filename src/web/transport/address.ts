import { useSyncExternalStore } from 'react';
import type { Hello } from '../../protocol/messages.js';
import { Store } from '../ui/store.js';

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

/** What the server last said of who can reach it. */
export const serverReach = new Store<Omit<Hello, 'build'>>({ reach: 'local', origins: [] });

export function useAddress(): Address {
  return addressOf(useSyncExternalStore(serverReach.subscribe, serverReach.get), location);
}

export function withoutScheme(url: string): string {
  return url.replace(/^https?:\/\//, '');
}
