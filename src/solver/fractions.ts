import type { Random } from '../core/random.js';

/** Gives a number from 0 up to, but not including, 1. */
export type Fractions = () => number;

/** Sampling needs millions of draws and a `Random` may be a system call, so it only seeds this counter and mixer. */
export function fractionsFrom(random: Random): Fractions {
  const counter = Int32Array.of(random(2 ** 31));
  return () => {
    let bits = ((counter[0] as number) + 0x9e3779b9) | 0;
    counter[0] = bits;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
