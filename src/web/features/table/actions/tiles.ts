import type { CSSProperties } from 'react';

/** Sets `--tile`, the least width of a button in a grid, so that each name takes few lines and no word is broken. */
export function tilesFor(names: readonly string[]): CSSProperties {
  const letters = Math.max(
    ...names.flatMap((name) => [name.length / 2, ...name.split(/\s/).map(({ length }) => length)]),
  );
  return { '--tile': `min(100%, max(7.6em, 36px + ${letters / 2}em))` } as CSSProperties;
}
