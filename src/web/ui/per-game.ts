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
  function load(game: GameName): Promise<Part> {
    const known = loading.get(game);
    if (known) return known;
    const fetching: Promise<Part> = modules[game]().then(({ default: value }) => {
      // React reads these, and so does not suspend for a part that was loaded ahead of time.
      Object.assign(fetching, { status: 'fulfilled', value });
      return value;
    });
    loading.set(game, fetching);
    return fetching;
  }
  // A component that has suspended must call `use` again when it resumes, or React loses count of its hooks.
  return { load, use: (game) => use(load(game)) };
}
