import { useEffect, useRef, useState } from 'react';
import type { OpenGame } from '../../game/open-game.js';
import { optionsOf } from '../../game/options.js';
import type { GameScreen } from '../game-screen.js';
/** Ends my turn when it is spent, and meanwhile gives the game with nothing on offer. */
export function useEndedIfSpent(screen: GameScreen, openGame: OpenGame, wanted: boolean): OpenGame {
  const { view, options, seen } = openGame.snapshot;
  const [refusedAt, setRefusedAt] = useState<number | null>(null);
  const end =
    wanted && refusedAt !== seen && screen.isSpent?.(openGame.setup, view) ? optionsOf(options, 'end')[0] : undefined;
  const sentAt = useRef<number | null>(null);
  useEffect(() => {
    if (!end || sentAt.current === seen) return;
    sentAt.current = seen;
    void openGame.play(end).then((refusal) => refusal && setRefusedAt(seen));
  }, [end, seen, openGame]);
  return end ? { ...openGame, snapshot: { ...openGame.snapshot, options: [] } } : openGame;
}
