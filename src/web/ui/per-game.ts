import { use } from 'react';
import type { GameName } from '../../edition/edition.js';

/** One part of the page as each game supplies it, fetched when that game first needs it. */
export interface PerGame<Part> {
  load(game: GameName): Promise<Part>;
  /** Suspends until it has come. */
  use(game: GameName): Part;
}

/** Calls `load` once, for a promise that `use` does not suspend on if it was fulfilled ahead of time. */
export function usable<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let fetching: Promise<Value> | undefined;
  return () => {
    fetching ??= load().then((value) => {
      Object.assign(fetching ?? {}, { status: 'fulfilled', value });
      return value;
    });
    return fetching;
  };
}

export function perGame<Part>(modules: Readonly<Record<GameName, () => Promise<{ default: Part }>>>): PerGame<Part> {
  const loaders = new Map<GameName, () => Promise<Part>>();
  function load(game: GameName): Promise<Part> {
    const loader = loaders.get(game) ?? usable(async () => (await modules[game]()).default);
    loaders.set(game, loader);
    return loader();
  }
  return { load, use: (game) => use(load(game)) };
}
