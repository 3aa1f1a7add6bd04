/** Draws that depend on a seed alone. It is not the games' generator, whose library may change. */
export interface Lots {
  below(limit: number): number;
  one<T>(items: readonly T[]): T;
  /** That many different items, in a random order. */
  some<T>(items: readonly T[], count: number): T[];
}

export function lotsFrom(seed: string): Lots {
  let state = 0;
  function mix(more: number): number {
    state = (state + 0x9e3779b9 + more) | 0;
    const once = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  }
  for (let index = 0; index < seed.length; index++) state = mix(seed.charCodeAt(index));
  const below = (limit: number): number => mix(0) % limit;
  return {
    below,
    one: <T>(items: readonly T[]) => items[below(items.length)] as T,
    some<T>(items: readonly T[], count: number) {
      const left = [...items];
      return Array.from({ length: Math.min(count, left.length) }, () => left.splice(below(left.length), 1)[0] as T);
    },
  };
}
