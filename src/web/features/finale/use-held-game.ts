import { useCallback, useState } from 'react';
import type { GameName } from '../../../edition/edition.js';
import type { OpenGame } from '../game/open-game.js';
import type { Moment } from './game-finale.js';
import { finales } from './games.js';

export interface HeldGame {
  /** What the table may show. During a moment it is the game as it stood before, with nothing to play. */
  readonly shown: OpenGame | null;
  readonly moment: Moment | null;
  release(): void;
}

interface Holding {
  readonly shown: OpenGame | null;
  readonly moment: Moment | null;
}

/**
 * Keeps an accusation's or a game's result from the whole screen until its cards are turned. Nothing is held on
 * arriving at a table, or while `pressed` says that a clock is running for someone here.
 */
export function useHeldGame(name: GameName, live: OpenGame | null, pressed: boolean): HeldGame {
  const finale = finales.use(name);
  const [{ shown, moment }, setHolding] = useState<Holding>({ shown: live, moment: null });
  const release = useCallback(() => setHolding((held) => ({ ...held, moment: null })), []);
  // Moves made during a moment are still news after it, so a game that ended meanwhile gets its finale.
  const [told, setTold] = useState(live?.snapshot.seen);

  if (moment && shown && !(pressed && moment.failure)) {
    const sameEyes = live?.snapshot.view.me === shown.snapshot.view.me;
    return { shown: live && sameEyes ? { ...live, snapshot: shown.snapshot } : shown, moment, release };
  }
  if (!live || (live.snapshot === shown?.snapshot && !moment)) return { shown: live, moment: null, release };

  const { view, events, result, seen } = live.snapshot;
  const since = told ?? seen;
  const news = events.filter((event) => event.seen > since);
  const next = shown && seen > since && (result || !pressed) ? finale.momentOf(live.setup, view, news, result) : null;
  const before = shown && { ...shown, snapshot: { ...shown.snapshot, options: [] } };
  const holding = { shown: next ? before : live, moment: next };
  setTold(seen);
  setHolding(holding);
  return { ...holding, release };
}
