import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { at } from './lists.js';

/** Gives a whole number from 0 up to, but not including, `bound`, each equally likely. */
export type Random = (bound: number) => number;

/** Spreads neighbouring seeds apart, since the generator's first outputs follow its seed closely. */
function scramble(seed: number): number {
  let bits = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** Repeatable randomness. Several numbers (a run's seed, a game, a seat) make one independent stream. */
export function seededRandom(...seeds: readonly number[]): Random {
  const generator = xoroshiro128plus(seeds.reduce((mixed, seed) => scramble(mixed + seed + 0x9e3779b9), 0));
  for (let warmUp = 0; warmUp < 8; warmUp++) generator.next();
  return (bound) => uniformInt(generator, 0, bound - 1);
}

export function pick<T>(items: readonly T[], random: Random): T {
  return at(items, random(items.length));
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [at(result, other), at(result, last)];
  }
  return result;
}

export function throwDie(random: Random): number {
  return random(6) + 1;
}
