import { use } from 'react';
import type { GameName } from '../../edition/edition.js';

/** One part of the page as each game supplies it, fetched when that game first needs it. */
export interface PerGame<Part> {
  load(game: GameName): Promise<Part>;
  /** Suspends until it has come. */
  use(game: GameName): Part;
}

export function perGame<Part>(modules: Readonly<Record<GameName, () => Promise<{ default: Part }>>>): PerGame<Part> {
  const loading = new Map<GameName, Promise<Part>>();
  const loaded = new Map<GameName, Part>();
  async function fetchPart(game: GameName): Promise<Part> {
    const { default: part } = await modules[game]();
    loaded.set(game, part);
    return part;
  }
  function load(game: GameName): Promise<Part> {
    const part = loading.get(game) ?? fetchPart(game);
    loading.set(game, part);
    return part;
  }
  return { load, use: (game) => loaded.get(game) ?? use(load(game)) };
}
