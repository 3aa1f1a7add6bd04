import { useEffect, useRef, useState } from 'react';
import { stored, useStored } from '../../../ui/storage.js';
import type { OpenGame } from '../../game/open-game.js';
import type { TableExtras } from '../extras.js';
import type { GameScreen } from '../game-screen.js';
import { unaskedMove } from './unasked.js';

export const obviousMovesOn = stored({
  name: 'obvious-moves',
  version: 1,
  fallback: true,
  read: (data) => (typeof data === 'boolean' ? data : undefined),
});

/** Makes the moves that need no asking, and meanwhile gives the game with nothing on offer. */
export function useUnaskedMoves(screen: GameScreen, openGame: OpenGame, extras: TableExtras): OpenGame {
  const { setup, snapshot } = openGame;
  const { seen } = snapshot;
  const { endsSpentTurns = false, againstBots = false } = extras;
  const obvious = useStored(obviousMovesOn);
  const [refusedAt, setRefusedAt] = useState<number | null>(null);
  const move =
    refusedAt === seen ? undefined : unaskedMove(screen, setup, snapshot, { endsSpentTurns, againstBots, obvious });
  const sentAt = useRef<number | null>(null);
  useEffect(() => {
    if (!move || move === 'wait' || sentAt.current === seen) return;
    sentAt.current = seen;
    void openGame.play(move).then((refusal) => refusal && setRefusedAt(seen));
  }, [move, seen, openGame]);
  return move ? { ...openGame, snapshot: { ...snapshot, options: [] } } : openGame;
}
