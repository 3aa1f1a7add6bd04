import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Services } from '../../host/services.js';

const RANGE = 2 ** 32;
const TOKEN = /^[0-9a-f]{32}$/;

function random(bound: number): number {
  const [drawn = 0] = crypto.getRandomValues(new Uint32Array(1));
  // The last, short run of numbers would favour the low ones.
  return drawn < RANGE - (RANGE % bound) ? drawn % bound : random(bound);
}

/** A browser's time, chance and hash. A page on plain HTTP has no `crypto.subtle`. */
export const BROWSER: Pick<Services, 'clock' | 'random' | 'hash'> = {
  clock: {
    now: Date.now,
    after(milliseconds, call) {
      const timer = setTimeout(call, Math.ceil(milliseconds));
      return () => clearTimeout(timer);
    },
  },
  random,
  // Tokens guard nothing from the browser that holds the whole deal. Kept as they are, they travel with their game.
  hash: (text) => (TOKEN.test(text) ? text : bytesToHex(sha256(utf8ToBytes(text)))),
};
