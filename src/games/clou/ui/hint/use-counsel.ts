import { wrap } from 'comlink';
import { useEffect, useState } from 'react';
import type { OpenGame } from '../../../../web/features/game/open-game.js';
import type { SeatMove } from '../../../registries/types.js';
import type { counsel } from './counsel.js';

/** The expert's move, worked out off the main thread: undefined meanwhile, and null if none is wanted or to be had. */
export function useCounsel({ setup, snapshot }: OpenGame, wanted: boolean): SeatMove | null | undefined {
  const question = wanted && snapshot.options.length > 0 ? JSON.stringify([setup, snapshot]) : null;
  const [last, setLast] = useState<{ readonly question: string; readonly move: SeatMove | null }>();
  useEffect(() => {
    if (question === null) return undefined;
    const worker = new Worker(new URL('./counsel-worker.ts', import.meta.url), { type: 'module' });
    const hear = (move: SeatMove | null): void => setLast({ question, move });
    worker.onerror = () => hear(null);
    const asked: Parameters<typeof counsel> = JSON.parse(question);
    wrap<typeof counsel>(worker)(...asked).then(hear, () => hear(null));
    return () => worker.terminate();
  }, [question]);
  if (question === null) return null;
  return last?.question === question ? last.move : undefined;
}
