import { useEffect, useRef, useState } from 'react';
import { roomOf } from '../../../../board/board.js';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import { optionsOf } from '../../../../web/features/game/options.js';
import { placeOf } from '../../../../web/features/game/seats.js';
import type { View } from '../../../registries/types.js';

/**
 * Whether anyone can see that a cultist who has entered a location can only end the turn. A Power that cannot be played
 * still counts as something to do: ending at once would tell the table which kind it is.
 */
export function isSpent(view: View): boolean {
  if (view.game !== 'cthluedo' || view.phase !== 'entered' || view.question) return false;
  const mover = view.seats[view.turn];
  const room = roomOf(placeOf(view, view.turn));
  if (!mover || mover.hasPower || room === null) return false;
  return !mover.hasWeapon || view.seats.every((other) => other === mover || roomOf(other.place) !== room);
}

/** Ends my turn when it is spent, and meanwhile gives the game with nothing on offer. */
export function useEndedIfSpent(openGame: OpenGame, wanted: boolean): OpenGame {
  const { view, options, seen } = openGame.snapshot;
  const [refusedAt, setRefusedAt] = useState<number | null>(null);
  const end = wanted && refusedAt !== seen && isSpent(view) ? optionsOf(options, 'end')[0] : undefined;
  const sentAt = useRef<number | null>(null);
  useEffect(() => {
    if (!end || sentAt.current === seen) return;
    sentAt.current = seen;
    void openGame.play(end).then((refusal) => refusal && setRefusedAt(seen));
  }, [end, seen, openGame]);
  return end ? { ...openGame, snapshot: { ...openGame.snapshot, options: [] } } : openGame;
}
