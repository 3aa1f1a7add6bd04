import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Refused } from '../core/refusal.js';
import { sentences } from '../i18n/message.js';
import { deny } from '../protocol/errors.js';
import { excessWords, retryWords } from '../protocol/limit-words.js';
import { passwordWords } from './words.js';

/** What one address may do in so many seconds. Each is well above what a party behind one router needs. */
const ALLOWANCES = {
  requests: { points: 2000, duration: 10 },
  tables: { points: 200, duration: 3600 },
  editionKilobytes: { points: 100_000, duration: 3600 },
  // Each code is paid for before it is looked up, and fifty guests may all try at once, and mistype.
  wrongCodes: { points: 150, duration: 600 },
  wrongPasswords: { points: 40, duration: 600 },
  chat: { points: 60, duration: 10 },
  /** Those of a party's guests, however many parties the address has. */
  guestRequests: { points: 10_000, duration: 10 },
  /** Counted for each guest, so that one of them cannot silence the room. */
  guestChat: { points: 15, duration: 10 },
} as const;

export type Allowance = keyof typeof ALLOWANCES;

const CONNECTIONS_PER_ADDRESS = 500;

/** A message counts as one more request for each so many bytes. */
export const BYTES_PER_REQUEST = 32 * 1024;

export interface TooFast extends Refused {
  readonly retryAfter: number;
}

export interface GuardOptions {
  readonly rateLimit: boolean;
  readonly trustProxy: boolean;
  /** A tunnel is a proxy on this machine. */
  readonly tunnel?: boolean;
  /** Asked of whoever makes a table. */
  readonly password?: string;
}

const EXCESS = { ...excessWords, guestRequests: excessWords.requests, wrongPasswords: passwordWords.tooMany };

/** Some proxies add the port, which differs for each connection. */
function withoutPort(address: string): string {
  return /^\[(.+)\](:\d+)?$/.exec(address)?.[1] ?? /^([^:]+):\d+$/.exec(address)?.[1] ?? address;
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text.normalize()).digest();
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

  constructor(private readonly options: GuardOptions) {}

  /** Only the last forwarded address is the proxy's own word: the client may have written the others. */
  addressOf({ headers, socket }: Pick<IncomingMessage, 'headers' | 'socket'>): string {
    const { trustProxy, tunnel } = this.options;
    const forwarded =
      (trustProxy || (tunnel && socket.remoteAddress === '127.0.0.1')) &&
      String(headers['x-forwarded-for'] ?? '')
        .split(',')
        .at(-1)
        ?.trim();
    return networkOf(withoutPort(forwarded || socket.remoteAddress || ''));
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
      return { ...deny('too-fast', sentences(EXCESS[allowance](), wait)), retryAfter };
    }
  }

  async refund(allowance: Allowance, address: string): Promise<void> {
    if (this.options.rateLimit) await this.limiter(allowance).reward(address);
  }

  /** Null if a table may be made. */
  async checkPassword(address: string, given: string | undefined): Promise<Refused | null> {
    const { password } = this.options;
    if (password === undefined) return null;
    if (!given) return deny('unauthorised', passwordWords.needed());
    // Paying first means that guesses sent all at once are counted before any is answered.
    const tooFast = await this.spend('wrongPasswords', address);
    if (tooFast) return tooFast;
    if (!timingSafeEqual(digest(given), digest(password))) return deny('unauthorised', passwordWords.wrong());
    await this.refund('wrongPasswords', address);
    return null;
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
