import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Refused } from '../core/refusal.js';
import { sentences } from '../i18n/message.js';
import { deny } from '../protocol/errors.js';
import { excessWords, retryWords } from '../protocol/limit-words.js';

/** What one address may do in so many seconds. Each is well above what a party behind one router needs. */
const ALLOWANCES = {
  requests: { points: 2000, duration: 10 },
  tables: { points: 200, duration: 3600 },
  editionKilobytes: { points: 100_000, duration: 3600 },
  wrongCodes: { points: 40, duration: 600 },
  chat: { points: 60, duration: 10 },
} as const;

export type Allowance = keyof typeof ALLOWANCES;

const CONNECTIONS_PER_ADDRESS = 500;

/** A message counts as one more request for each so many bytes. */
export const BYTES_PER_REQUEST = 32 * 1024;

export interface TooFast extends Refused {
  readonly retryAfter: number;
}

/** One household has a whole /64 of IPv6 addresses to choose from. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  if (address.includes('.')) return address.slice(address.lastIndexOf(':') + 1);
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** Counts for each address, in this process. */
export class RateLimits {
  private readonly limiters = new Map<Allowance, RateLimiterMemory>();
  private readonly connections = new Map<string, number>();

  constructor(private readonly options: { readonly rateLimit: boolean; readonly trustProxy: boolean }) {}

  /** Only the last forwarded address is the proxy's own word: the client may have written the others. */
  addressOf({ headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>): string {
    const forwarded =
      this.options.trustProxy &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim();
    return networkOf(forwarded || socket.remoteAddress || '');
  }

  async spend(allowance: Allowance, address: string, points = 1): Promise<TooFast | null> {
    if (!this.options.rateLimit) return null;
    try {
      await this.limiter(allowance).consume(address, points);
      return null;
    } catch (spent) {
      if (!(spent instanceof RateLimiterRes)) throw spent;
      const retryAfter = Math.ceil(spent.msBeforeNext / 1000);
      const wait =
        retryAfter > 90
          ? retryWords.inMinutes({ minutes: Math.ceil(retryAfter / 60) })
          : retryWords.inSeconds({ seconds: retryAfter });
      return { ...deny('too-fast', sentences(excessWords[allowance](), wait)), retryAfter };
    }
  }

  async refund(allowance: Allowance, address: string): Promise<void> {
    if (this.options.rateLimit) await this.limiter(allowance).reward(address);
  }

  /** Making a table, or changing its edition, with a message of this size. */
  async spendOnTable(address: string, bytes: number): Promise<TooFast | null> {
    return (await this.spend('tables', address)) ?? this.spend('editionKilobytes', address, Math.ceil(bytes / 1000));
  }

  /** Gives a function to call when the connection ends, or null if the address has too many. */
  connect(address: string): (() => void) | null {
    const open = this.connections.get(address) ?? 0;
    if (this.options.rateLimit && open >= CONNECTIONS_PER_ADDRESS) return null;
    this.connections.set(address, open + 1);
    return () => {
      const left = (this.connections.get(address) ?? 1) - 1;
      if (left > 0) this.connections.set(address, left);
      else this.connections.delete(address);
    };
  }

  private limiter(allowance: Allowance): RateLimiterMemory {
    const limiter = this.limiters.get(allowance) ?? new RateLimiterMemory(ALLOWANCES[allowance]);
    this.limiters.set(allowance, limiter);
    return limiter;
  }
}
